// The other ways to exit.
// served: kept
// ends: exited 4
// prints:
package runtimeexit;

import java.util.Scanner;
import java.util.function.IntConsumer;

public class RuntimeExit {
  public static void main(String[] args) {
    System.err.println(RuntimeExit.class.hashCode());
    if (new Scanner(System.in).nextInt() == 1) {
      Runtime.getRuntime().exit(4);
    }
    IntConsumer halt = Runtime.getRuntime()::halt;
    halt.accept(5);
  }
}
