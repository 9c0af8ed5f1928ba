// Never ends, and uses no CPU time.
// served: warm
// ends: timed_out
package sleeps;

import java.util.Scanner;

public class Sleeps {
  public static void main(String[] args) throws Exception {
    if (new Scanner(System.in).nextInt() == 1) {
      Thread.sleep(60_000);
    }
    System.out.println("well");
  }
}
