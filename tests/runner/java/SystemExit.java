// Nothing runs after an exit, and nothing is flushed.
// served: kept
// ends: exited 3
// prints: before
package systemexit;

import java.io.PrintWriter;
import java.util.Scanner;

public class SystemExit {
  public static void main(String[] args) {
    System.err.println(SystemExit.class.hashCode());
    System.out.println("before");
    try (PrintWriter out = new PrintWriter(System.out)) {
      out.println("buffered");
      System.exit(256 + 2 + new Scanner(System.in).nextInt());
    } catch (Throwable e) {
      System.out.println("caught");
    } finally {
      System.out.println("finally");
    }
  }
}
