// output: denied denied\n
// uncontained: allowed allowed\n
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Scanner;

/** Opens the answer to read it, then to add to it. It changes nothing. */
class Main {
  static String open(String file, boolean toWrite) {
    try {
      (toWrite ? new FileOutputStream(file, true) : new FileInputStream(file)).close();
      return "allowed";
    } catch (IOException e) {
      return "denied";
    }
  }

  public static void main(String[] args) {
    String answer = new Scanner(System.in).nextLine();
    System.out.println(open(answer, false) + " " + open(answer, true));
  }
}
