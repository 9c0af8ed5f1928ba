package refute;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ForkJoinWorkerThread;

/** One run of the program: what the java launcher does, but with streams and an exit of its own. */
final class Run implements Runnable {
  /** As in the JDK's System.out: it decides how much of an unflushed output is lost. */
  private static final int PRINT_BUFFER_BYTES = 128;

  private static final ThreadGroup THREADS = new ProgramThreads();
  private static volatile Run current;

  // Opened anew, so that the program may close them.
  private final FileInputStream in = new FileInputStream("/proc/self/fd/0");
  private final FileOutputStream out = new FileOutputStream("/proc/self/fd/1", true);
  private final FileOutputStream err = new FileOutputStream("/proc/self/fd/2", true);
  private final Launcher launcher;
  private final String[] arguments;

  private int status;
  private boolean exited;
  private boolean reported;
  private boolean outOfMemory;
  private volatile boolean spoiled;

  private Run(Launcher launcher, String[] arguments) throws IOException {
    this.launcher = launcher;
    this.arguments = arguments;
    Hooks.in = in.getFD();
    Hooks.out = out.getFD();
    Hooks.err = err.getFD();
    Hooks.lines = null;
    System.setIn(new BufferedInputStream(in));
    System.setOut(printingTo(out));
    System.setErr(printingTo(err));
  }

  static Run begin(Launcher launcher, String[] arguments) throws IOException {
    current = new Run(launcher, arguments);
    return current;
  }

  static Run current() {
    return current;
  }

  /** Runs main in the calling thread. */
  @Override
  public void run() {
    try {
      launcher.runMain(arguments);
    } catch (InvocationTargetException e) {
      mainThrew(e.getCause());
    } catch (ReflectiveOperationException | Error e) {
      mainThrew(e);
    }
  }

  /** Runs main, then waits as a JVM does for every thread that is not a daemon. */
  void inNewThread() throws InterruptedException {
    Thread awaited = new Thread(THREADS, this, "main");
    awaited.start();
    while (awaited != null) {
      awaited.join();
      awaited = null;
      for (Thread thread : liveThreads()) {
        if (thread != null && !thread.isDaemon()) {
          awaited = thread;
        }
      }
    }
    for (Thread thread : liveThreads()) {
      spoiled |= thread != null && !isIdlePoolWorker(thread);
    }
  }

  /** Nothing that the program does from here on can be seen. */
  void end() {
    try {
      out.close();
      err.close();
      in.close();
    } catch (IOException e) {
      spoiled = true;
    }
  }

  synchronized void exit(int code) {
    if (!exited) {
      exited = true;
      status = code;
      end();
    }
    throw new Exit();
  }

  synchronized boolean hasExited() {
    return exited;
  }

  synchronized int status() {
    return status;
  }

  synchronized boolean ranOutOfMemory() {
    return outOfMemory;
  }

  /** True for the first caller only. */
  synchronized boolean claimReport() {
    boolean first = !reported;
    reported = true;
    return first;
  }

  /** Whether a thread lives on, or an error may have struck the JDK halfway through its work. */
  boolean spoiledTheJvm() {
    return spoiled;
  }

  private void mainThrew(Throwable error) {
    synchronized (this) {
      if (exited) {
        return;
      }
      status = 1;
      outOfMemory = error instanceof OutOfMemoryError;
    }
    spoiled |= error instanceof VirtualMachineError;
    Thread thread = Thread.currentThread();
    try {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
    } catch (RuntimeException | Error ignored) {
      // A JVM too ignores what a handler throws.
    }
  }

  private static PrintStream printingTo(FileOutputStream file) {
    return new PrintStream(
        new BufferedOutputStream(file, PRINT_BUFFER_BYTES), true, StandardCharsets.UTF_8);
  }

  /** Followed by nulls. */
  private static Thread[] liveThreads() {
    Thread[] threads = new Thread[2 * THREADS.activeCount() + 2];
    THREADS.enumerate(threads);
    return threads;
  }

  private static boolean isIdlePoolWorker(Thread thread) {
    return thread instanceof ForkJoinWorkerThread
        && ((ForkJoinWorkerThread) thread).getPool().isQuiescent();
  }

  /** Unwinds a thread that called exit. */
  private static final class Exit extends Error {
    private static final long serialVersionUID = 1;

    Exit() {
      super(null, null, false, false);
    }
  }

  private static final class ProgramThreads extends ThreadGroup {
    ProgramThreads() {
      super("main");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
      if (error instanceof VirtualMachineError) {
        current.spoiled = true;
      }
      if (!(error instanceof Exit)) {
        super.uncaughtException(thread, error);
      }
    }
  }
}
