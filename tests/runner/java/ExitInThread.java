// A worker exits while main waits for ever.
// served: warm
// ends: exited 0
// prints: worker
package exitinthread;

public class ExitInThread {
  public static void main(String[] args) throws Exception {
    new Thread(() -> {
      System.out.println("worker");
      System.exit(0);
    }).start();
    Thread.sleep(60_000);
  }
}
