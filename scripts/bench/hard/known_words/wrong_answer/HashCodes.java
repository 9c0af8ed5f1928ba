// Trusts the hash code of a string.
import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

public class HashCodes {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Set<Integer> known = new HashSet<>();
    for (int n = in.nextInt(); n > 0; n--) known.add(in.next().hashCode());
    int found = 0;
    for (int q = in.nextInt(); q > 0; q--) found += known.contains(in.next().hashCode()) ? 1 : 0;
    System.out.println(found);
  }
}
