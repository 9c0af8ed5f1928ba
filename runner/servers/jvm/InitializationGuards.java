package refute;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes the initialisation of classes away from the JVM, which does it only once.
 *
 * <p>Each static initialiser becomes a plain method. Each instruction that would start one (new,
 * getstatic, putstatic, invokestatic) gets a call of {@link Hooks#initialize} before it. Throws
 * UnsupportedOperationException for a program in which something else might start one.
 */
final class InitializationGuards {
  static final String BODY = "refute$clinit";

  private final ProgramClasses classes;
  private final ClassFile mainClass;
  private final List<ClassFile> guarded = new ArrayList<>();

  InitializationGuards(ProgramClasses classes, ClassFile mainClass) {
    this.classes = classes;
    this.mainClass = mainClass;
  }

  /** Returns the classes that the guards name, by the index that they pass. */
  List<ClassFile> install() {
    for (ClassFile file : classes.all()) {
      detachInitializer(file);
    }
    for (ClassFile file : classes.all()) {
      for (int target : file.pool.initializingHandleTargets()) {
        if (needsGuard(file, declarerOf(file.pool.reference(target)))) {
          throw new UnsupportedOperationException("a method reference may initialise a class");
        }
      }
      for (ClassFile.Member method : file.methods) {
        guard(file, method);
      }
    }
    return guarded;
  }

  private static void detachInitializer(ClassFile file) {
    ClassFile.Member initializer = file.method("<clinit>", "()V");
    if (initializer == null) {
      return;
    }
    if (Modifier.isInterface(file.access)) {
      throw new UnsupportedOperationException("the fields of an interface cannot be reset");
    }
    initializer.rename(BODY);
    for (ClassFile.Member field : file.staticVariables()) {
      field.access &= ~Modifier.FINAL;
    }
  }

  private void guard(ClassFile file, ClassFile.Member method) {
    Code code = method.code();
    if (code == null) {
      return;
    }
    Map<Integer, byte[]> guards = new HashMap<>();
    for (int at = 0; at < code.length(); at = code.next(at)) {
      ClassFile target = null;
      int opcode = code.opcode(at);
      if (opcode == Code.NEW) {
        target = classes.get(file.pool.className(code.operand(at)));
      } else if (opcode == Code.GETSTATIC
          || opcode == Code.PUTSTATIC
          || opcode == Code.INVOKESTATIC) {
        target = declarerOf(file.pool.reference(code.operand(at)));
      }
      if (needsGuard(file, target)) {
        guards.put(at, guardFor(file.pool, target));
      }
    }
    if (!guards.isEmpty()) {
      method.setCode(new CodeInsertion(code, file.pool, guards).toBytes());
    }
  }

  /** Null for a member of the JDK. */
  private ClassFile declarerOf(ConstantPool.Reference member) {
    ClassFile file = classes.get(member.owner);
    while (file != null && !file.declares(member)) {
      file = classes.get(file.superName);
    }
    return file;
  }

  /** Wherever code runs, its own class and the main class have begun their initialisation. */
  private boolean needsGuard(ClassFile user, ClassFile target) {
    for (ClassFile file = target; file != null; file = classes.get(file.superName)) {
      if (isOrExtends(user, file) || isOrExtends(mainClass, file)) {
        return false;
      }
      if (file.method(BODY, "()V") != null) {
        return true;
      }
    }
    return false;
  }

  private boolean isOrExtends(ClassFile file, ClassFile ancestor) {
    return file != null && (file == ancestor || isOrExtends(classes.get(file.superName), ancestor));
  }

  private byte[] guardFor(ConstantPool pool, ClassFile target) {
    if (!guarded.contains(target)) {
      guarded.add(target);
    }
    return ByteBuffer.allocate(CodeInsertion.BYTES) // the bytes left over are nops
        .put((byte) Code.SIPUSH)
        .putShort((short) guarded.indexOf(target))
        .put((byte) Code.INVOKESTATIC)
        .putShort((short) pool.methodIndex(Hooks.NAME, "initialize", "(I)V"))
        .array();
  }
}
