package refute;

import java.io.File;
import java.io.IOException;

/**
 * Runs one Java program again and again, as protocol.h says.
 *
 * <p>Arguments: {@code keep} or {@code reload}, the class folder or jar, and the main class. For a
 * program that it cannot run faithfully it ends before it reports ready, and refute runs that cold.
 */
final class JvmServer {
  /** Time for {@code finally} blocks after an exit. A program that takes longer has ignored it. */
  private static final long EXIT_GRACE_MILLIS = 50;

  private final Channel channel = new Channel();
  private final JdkGlobals globals = new JdkGlobals();
  private final Usage usage = new Usage();
  private final Launcher launcher;
  private final boolean usesThreads;
  private final int modeFlag;

  private JvmServer(String mode, File classPath, String mainClass) throws Exception {
    ProgramClasses classes = new ProgramClasses(classPath);
    ApiSurvey survey = new ApiSurvey(classes.all());
    if (survey.outlivesItsRun()) {
      throw new UnsupportedOperationException("the program needs a JVM of its own");
    }
    Launcher kept = null;
    if (mode.equals("keep") && !survey.observesItsClasses()) {
      kept = KeptClasses.ifEquivalent(classes, mainClass, survey.usesThreads());
    }
    launcher =
        kept != null ? kept : new Launcher.Reloading(new ProgramClasses(classPath), mainClass);
    usesThreads = survey.usesThreads();
    modeFlag = mode.equals("keep") && kept == null ? Channel.SAFER_MODE : 0;
  }

  public static void main(String[] arguments) throws Exception {
    new JvmServer(arguments[0], new File(arguments[1]), arguments[2]).serve();
    Runtime.getRuntime().halt(0);
  }

  private void serve() throws Exception {
    new ExitWatch().start();
    channel.reply(0, 0, 0);
    for (String[] arguments; (arguments = channel.nextRequest()) != null; ) {
      usage.startRun();
      Run run = Run.begin(launcher, arguments);
      if (usesThreads) {
        run.inNewThread();
      } else {
        run.run();
      }
      run.end();
      launcher.forgetRun();
      globals.restore();
      report(run, run.spoiledTheJvm());
    }
  }

  private synchronized void report(Run run, boolean retire) throws IOException {
    if (!run.claimReport()) {
      return;
    }
    int flags = modeFlag | (retire || usage.holdsTooMuchMemory() ? Channel.RETIRE : 0);
    if (run.ranOutOfMemory()) {
      flags |= Channel.OUT_OF_MEMORY;
    }
    channel.reply(run.status(), flags, usage.runMicroseconds());
    if ((flags & Channel.RETIRE) != 0) {
      Runtime.getRuntime().halt(0);
    }
  }

  /** No thread can be stopped from outside, so one that runs on after an exit costs the JVM. */
  private final class ExitWatch extends Thread {
    ExitWatch() {
      super(Thread.currentThread().getThreadGroup().getParent(), "exit watch");
      setDaemon(true);
    }

    @Override
    public void run() {
      try {
        while (true) {
          Run run = Run.current();
          boolean exited = run != null && run.hasExited();
          Thread.sleep(EXIT_GRACE_MILLIS);
          if (exited) {
            report(run, true);
          }
        }
      } catch (IOException | InterruptedException | OutOfMemoryError e) {
        Runtime.getRuntime().halt(1);
      }
    }
  }
}
