// Never ends.
// served: warm
// ends: timed_out
package spins;

import java.util.Scanner;

public class Spins {
  public static void main(String[] args) throws Exception {
    if (new Scanner(System.in).nextInt() == 1) {
      while (true) {
        Thread.onSpinWait();
      }
    }
    System.out.println("well");
  }
}
