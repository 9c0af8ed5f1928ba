// What is not flushed is lost.
// served: kept
// ends: exited 0
// prints: kept
package unflushed;

import java.io.PrintWriter;

public class Unflushed {
  public static void main(String[] args) {
    System.err.println(Unflushed.class.hashCode());
    System.out.println("kept");
    new PrintWriter(System.out).println("lost");
    System.out.write('x');
  }
}
