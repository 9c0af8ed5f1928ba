package refute;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** The initialisation of one class, as section 5.5 of the JVM specification has it, repeatable. */
final class Initializer {
  private enum State {
    FRESH,
    RUNNING,
    DONE,
    FAILED
  }

  private final String className;
  private final Initializer parent;
  private final Method body;
  private final boolean shared;

  private volatile State state = State.FRESH;
  /** Spares the hot loops of a program with one thread a volatile read. */
  private boolean doneAndUnshared;

  /** The parent and the body may each be null. */
  Initializer(String className, Initializer parent, Method body, boolean shared) {
    this.className = className;
    this.parent = parent;
    this.body = body;
    this.shared = shared;
  }

  void ensure() {
    if (!doneAndUnshared && state != State.DONE) {
      initialize();
    }
  }

  void forget() {
    doneAndUnshared = false;
    state = State.FRESH;
  }

  /** Another thread waits for the lock; the initialising thread itself passes through. */
  private synchronized void initialize() {
    if (state == State.FAILED) {
      throw new NoClassDefFoundError("Could not initialize class ".concat(className));
    }
    if (state != State.FRESH) {
      return;
    }
    state = State.RUNNING;
    State outcome = State.FAILED;
    try {
      if (parent != null) {
        parent.ensure();
      }
      runBody();
      outcome = State.DONE;
      doneAndUnshared = !shared;
    } finally {
      state = outcome;
    }
  }

  private void runBody() {
    try {
      if (body != null) {
        body.invoke(null);
      }
    } catch (InvocationTargetException e) {
      Throwable cause = e.getCause();
      throw cause instanceof Error ? (Error) cause : new ExceptionInInitializerError(cause);
    } catch (IllegalAccessException e) {
      throw new AssertionError(e);
    }
  }
}
