// Main has the judge's large stack, and a huge static array starts clear.
// served: kept
// ends: exited 0
// prints: 1000000 1
package deeprecursion;

public class DeepRecursion {
  static int[] huge = new int[5_000_000];

  static int depth(int n) {
    return n == 0 ? 0 : 1 + depth(n - 1);
  }

  public static void main(String[] args) {
    System.err.println(DeepRecursion.class.hashCode());
    System.out.println(depth(1_000_000) + " " + ++huge[huge.length - 1]);
  }
}
