// Catches whatever an exit might throw.
// served: warm
// ends: exited 6
package ignoresexit;

import java.util.Scanner;

public class IgnoresExit {
  public static void main(String[] args) throws Exception {
    if (new Scanner(System.in).nextInt() == 1) {
      while (true) {
        try {
          System.exit(6);
        } catch (Throwable e) {
          System.out.println("survived");
        }
      }
    }
    System.out.println("well");
  }
}
