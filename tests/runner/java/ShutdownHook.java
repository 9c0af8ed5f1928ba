// Only the end of a JVM runs its hooks.
// served: cold
// ends: exited 0
// prints: main hook
package shutdownhook;

public class ShutdownHook {
  public static void main(String[] args) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
    System.out.print("main ");
  }
}
