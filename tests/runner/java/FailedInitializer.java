// A failed initialiser throws one error at first and another ever after.
// served: kept
// ends: exited 0
// prints: ExceptionInInitializerError NoClassDefFoundError
package failedinitializer;

import java.util.Scanner;

public class FailedInitializer {
  static class Fragile {
    static int value = 1 / (new Scanner(System.in).nextInt() - 1);
  }

  static String attempt() {
    try {
      return String.valueOf(Fragile.value);
    } catch (LinkageError e) {
      return e.getClass().getSimpleName();
    }
  }

  public static void main(String[] args) {
    System.err.println(FailedInitializer.class.hashCode());
    System.out.println(attempt() + " " + attempt());
  }
}
