// Prints without end.
// served: warm
// ends: output_exceeded
package floods;

import java.util.Scanner;

public class Floods {
  public static void main(String[] args) throws Exception {
    if (new Scanner(System.in).nextInt() == 1) {
      while (true) {
        System.out.println("x".repeat(1000));
      }
    }
    System.out.println("well");
  }
}
