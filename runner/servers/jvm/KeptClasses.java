package refute;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Loads the classes once, so that they keep their compiled code, and resets their static state.
 *
 * <p>Static fields are zeroed after each run. {@link InitializationGuards} has made each static
 * initialiser run again at the very instruction at which a new JVM would run it.
 */
final class KeptClasses extends Launcher {
  private final Map<String, Initializer> initializers = new HashMap<>();
  private final List<Field> fields = new ArrayList<>();
  private final List<Object> zeros = new ArrayList<>();
  private final ProgramClasses classes;
  private final ClassLoader loader;
  private final boolean usesThreads;
  private final Class<?> mainType;
  private final Method main;
  private final Initializer mainInitializer;

  private KeptClasses(ProgramClasses classes, String mainClass, boolean usesThreads)
      throws ReflectiveOperationException {
    this.classes = classes;
    this.usesThreads = usesThreads;
    ClassFile mainFile = classes.get(mainClass.replace('.', '/'));
    List<ClassFile> guarded = new InitializationGuards(classes, mainFile).install();
    loader = new ProgramLoader(classes.toBytes(), classes.library());
    for (ClassFile file : classes.all()) {
      noteStaticFields(file);
    }
    Hooks.initializers = new Initializer[guarded.size()];
    for (int i = 0; i < guarded.size(); ++i) {
      Hooks.initializers[i] = initializerOf(guarded.get(i));
    }
    mainInitializer = initializerOf(mainFile);
    mainType = loader.loadClass(mainClass);
    main = findMain(mainType);
  }

  /** Rewrites the classes. Null if they would then not behave as they do in a new JVM. */
  static Launcher ifEquivalent(ProgramClasses classes, String mainClass, boolean usesThreads)
      throws ReflectiveOperationException {
    try {
      return new KeptClasses(classes, mainClass, usesThreads);
    } catch (UnsupportedOperationException | LinkageError e) {
      return null;
    }
  }

  @Override
  void runMain(String[] arguments) throws ReflectiveOperationException {
    mainInitializer.ensure();
    callMain(mainType, main, arguments);
  }

  @Override
  void forgetRun() throws IllegalAccessException {
    for (int i = 0; i < fields.size(); ++i) {
      fields.get(i).set(null, zeros.get(i));
    }
    for (Initializer initializer : initializers.values()) {
      initializer.forget();
    }
  }

  private void noteStaticFields(ClassFile file) throws ReflectiveOperationException {
    // None of the program's code runs yet, but a fault in the rewriting shows now, not in a run.
    Class<?> type = Class.forName(file.binaryName(), true, loader);
    for (ClassFile.Member member : file.staticVariables()) {
      Field field = type.getDeclaredField(member.name());
      field.setAccessible(true);
      fields.add(field);
      zeros.add(Array.get(Array.newInstance(field.getType(), 1), 0));
    }
  }

  private Initializer initializerOf(ClassFile file) throws ReflectiveOperationException {
    if (file == null || initializers.containsKey(file.name)) {
      return file == null ? null : initializers.get(file.name);
    }
    Method body = null;
    if (file.method(InitializationGuards.BODY, "()V") != null) {
      body = loader.loadClass(file.binaryName()).getDeclaredMethod(InitializationGuards.BODY);
      body.setAccessible(true);
    }
    Initializer parent = initializerOf(classes.get(file.superName));
    initializers.put(file.name, new Initializer(file.binaryName(), parent, body, usesThreads));
    return initializers.get(file.name);
  }
}
