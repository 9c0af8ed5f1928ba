package refute;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** What a rewritten program uses in place of the JDK members that belong to the whole process. */
public final class Hooks {
  static final String NAME = "refute/Hooks";

  public static FileDescriptor in;
  public static FileDescriptor out;
  public static FileDescriptor err;

  static Initializer[] initializers;

  /** Stands for the reader that java.lang.IO puts on System.in at its first use, and then keeps. */
  static BufferedReader lines;

  private Hooks() {}

  public static void exit(int status) {
    Run.current().exit(status);
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  public static String readln() {
    try {
      return lineReader().readLine();
    } catch (IOException e) {
      throw new IOError(e);
    }
  }

  public static String readln(String prompt) {
    System.out.print(prompt);
    System.out.flush();
    return readln();
  }

  private static synchronized BufferedReader lineReader() {
    if (lines == null) {
      lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    }
    return lines;
  }

  /** Called wherever the JVM would make sure that a class is initialised. */
  public static void initialize(int index) {
    initializers[index].ensure();
  }

  /** Points the program's uses of exit, halt, IO.readln and the standard descriptors here. */
  static void redirect(ClassFile file) {
    ConstantPool pool = file.pool;
    for (ConstantPool.Reference member : pool.references()) {
      boolean exits = member.name.equals("exit") || member.name.equals("halt");
      boolean readsLine = member.owner.equals("java/lang/IO") && member.name.equals("readln");
      if (readsLine || (member.owner.equals("java/io/FileDescriptor") && member.isField)) {
        pool.retarget(member.index, NAME, member.name, member.descriptor);
      } else if (member.owner.equals("java/lang/System") && exits) {
        pool.retarget(member.index, NAME, "exit", "(I)V");
      } else if (member.owner.equals("java/lang/Runtime") && exits) {
        pool.retarget(member.index, NAME, "exit", "(Ljava/lang/Runtime;I)V");
        file.makeCallsStatic(member.index);
      }
    }
  }
}
