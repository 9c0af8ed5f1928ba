// Guards land among every kind of jump, handler and stack map frame.
// served: kept
// ends: exited 0
// prints: 8121 37
package guardedjumps;

public class GuardedJumps {
  static class Other {
    static long sum = 100;
    final int value;

    Other(int value) {
      this.value = value;
    }
  }

  static void step(int i) {
    switch (i % 4) {
      case 0: Other.sum += 1; break;
      case 1: Other.sum += 2; break;
      case 2: Other.sum += new Other(i > 5 ? (int) Other.sum % 2 : 3).value; break;
      default: Other.sum += 4;
    }
    switch (i * 1000) {
      case 1000: Other.sum += 1000; break;
      case 7000: Other.sum += 7000; break;
      default:
    }
  }

  public static void main(String[] args) {
    System.err.println(GuardedJumps.class.hashCode());
    int line = 0;
    for (int i = 0, wide = 0; wide < 10_000; ++i, wide += 1000) {
      try {
        step(i);
        Other.sum += 0 / (i - 3);
      } catch (ArithmeticException e) {
        line = e.getStackTrace()[0].getLineNumber();
      } finally {
        Other.sum += Other.sum < 0 ? 1 : 0;
      }
    }
    System.out.println(Other.sum + " " + line);
  }
}
