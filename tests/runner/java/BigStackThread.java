// The work is done by a thread that outlives main.
// served: kept
// ends: exited 0
// prints: 1000000 null
package bigstackthread;

public class BigStackThread {
  static final ThreadLocal<String> LOCAL = new ThreadLocal<>();

  static int depth(int n) {
    return n == 0 ? 0 : 1 + depth(n - 1);
  }

  public static void main(String[] args) {
    System.err.println(BigStackThread.class.hashCode());
    String stale = LOCAL.get();
    LOCAL.set("stale");
    new Thread(null, () -> System.out.println(depth(1_000_000) + " " + stale), "", 1 << 28).start();
    Thread.currentThread().interrupt();
  }
}
