// A daemon dies with its run.
// served: warm
// ends: exited 0
// prints: main
package daemonthread;

public class DaemonThread {
  public static void main(String[] args) {
    Thread daemon = new Thread(() -> {
      while (true) {
        Thread.yield();
      }
    });
    daemon.setDaemon(true);
    daemon.start();
    System.out.println("main");
  }
}
