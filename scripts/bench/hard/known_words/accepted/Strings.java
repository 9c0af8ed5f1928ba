// Keeps the words themselves.
import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

public class Strings {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Set<String> known = new HashSet<>();
    for (int n = in.nextInt(); n > 0; n--) known.add(in.next());
    int found = 0;
    for (int q = in.nextInt(); q > 0; q--) found += known.contains(in.next()) ? 1 : 0;
    System.out.println(found);
  }
}
