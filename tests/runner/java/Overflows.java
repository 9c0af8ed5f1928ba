// Recurses without end, on a small stack to be quick.
// served: warm
// ends: exited 7
package overflows;

import java.util.Scanner;

public class Overflows {
  static int recurse(int n) {
    return recurse(n + 1) + 1;
  }

  public static void main(String[] args) throws Exception {
    if (new Scanner(System.in).nextInt() == 1) {
      Thread thread = new Thread(null, () -> recurse(0), "", 1 << 20);
      thread.setUncaughtExceptionHandler((failed, error) -> System.exit(7));
      thread.start();
      thread.join();
    }
    System.out.println("well");
  }
}
