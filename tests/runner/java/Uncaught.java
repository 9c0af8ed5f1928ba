// An exception fails the run if main throws it, and not if another thread does.
// served: kept
// ends: exited 1
// prints: so far
package uncaught;

import java.util.Scanner;

public class Uncaught {
  public static void main(String[] args) {
    System.err.println(Uncaught.class.hashCode());
    System.out.println("so far");
    Runnable fail = () -> {
      throw new IllegalStateException();
    };
    if (new Scanner(System.in).nextInt() == 1) {
      fail.run();
    }
    new Thread(fail).start();
  }
}
