// Static fields of every type, with and without initialisers.
// served: kept
// ends: exited 0
// prints: 1 1 1.0 false b null 1 [1] 8
package staticstate;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class StaticState {
  static final int CONSTANT = 7;
  static final int[] TABLE = {CONSTANT};
  static final Scanner IN = new Scanner(System.in);
  static List<Integer> seen = new ArrayList<>();
  static int count;
  static long total;
  static double real;
  static boolean flag;
  static char letter;
  static String text;

  static class Plain {
    static byte small;
  }

  public static void main(String[] args) {
    System.err.println(StaticState.class.hashCode());
    seen.add(IN.nextInt());
    letter += 'b';
    System.out.println(++count + " " + ++total + " " + ++real + " " + flag + " " + letter + " "
        + text + " " + ++Plain.small + " " + seen + " " + ++TABLE[0]);
    flag = true;
    text = "stale";
  }
}
