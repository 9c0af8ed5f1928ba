// Overflows the whole of main's stack, which is a crash and not a lack of memory.
// served: warm
// ends: exited 1
package endlessrecursion;

import java.util.Scanner;

public class EndlessRecursion {
  /** Many live values make large frames, so that there are fewer to unwind. */
  static long recurse(long a, long b, long c, long d, long e, long f, long g, long h) {
    return recurse(b, c, d, e, f, g, h, a + 1) ^ a ^ b ^ c ^ d ^ e ^ f ^ g ^ h;
  }

  public static void main(String[] args) {
    if (new Scanner(System.in).nextInt() == 1) {
      recurse(1, 2, 3, 4, 5, 6, 7, 8);
    }
    System.out.println("well");
  }
}
