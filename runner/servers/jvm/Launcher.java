package refute;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A way to start the program with its static state as in a new JVM. */
abstract class Launcher {
  /** The first release in which main may be an instance method, or not public, or take nothing. */
  private static final int RELAXED_MAIN_RELEASE = 25;

  abstract void runMain(String[] arguments) throws ReflectiveOperationException;

  /** Drops what the last run left in static fields. */
  abstract void forgetRun() throws ReflectiveOperationException;

  static Method findMain(Class<?> type) throws NoSuchMethodException {
    // A class's own method comes last, and so wins over one that it overrides.
    List<Method> methods = new ArrayList<>();
    for (Class<?> owner = type; owner != null && owner != Object.class; ) {
      methods.addAll(0, List.of(owner.getDeclaredMethods()));
      owner = owner.getSuperclass();
    }
    Method main = null;
    for (Method method : methods) {
      if (!method.getName().equals("main") || Modifier.isPrivate(method.getModifiers())) {
        continue;
      }
      Class<?>[] parameters = method.getParameterTypes();
      if (parameters.length == 0 ? main == null || main.getParameterCount() == 0
          : parameters.length == 1 && parameters[0] == String[].class) {
        main = method;
      }
    }
    if (main == null || !(isClassic(main) || Runtime.version().feature() >= RELAXED_MAIN_RELEASE)) {
      throw new NoSuchMethodException(type.getName() + ".main");
    }
    main.setAccessible(true);
    return main;
  }

  static void callMain(Class<?> type, Method main, String[] arguments)
      throws ReflectiveOperationException {
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
  }

  private static boolean isClassic(Method main) {
    int modifiers = main.getModifiers();
    return Modifier.isPublic(modifiers)
        && Modifier.isStatic(modifiers)
        && main.getParameterCount() == 1;
  }

  /** Loads the classes anew for each run. That is always right, and loses their compiled code. */
  static final class Reloading extends Launcher {
    private final Map<String, byte[]> bytes;
    private final ClassLoader library;
    private final String mainClass;

    Reloading(ProgramClasses classes, String mainClass) throws ReflectiveOperationException {
      this.bytes = classes.toBytes();
      this.library = classes.library();
      this.mainClass = mainClass;
      findMain(new ProgramLoader(bytes, library).loadClass(mainClass));
    }

    @Override
    void runMain(String[] arguments) throws ReflectiveOperationException {
      ClassLoader loader = new ProgramLoader(bytes, library);
      Thread.currentThread().setContextClassLoader(loader);
      Class<?> type = Class.forName(mainClass, true, loader);
      callMain(type, findMain(type), arguments);
    }

    @Override
    void forgetRun() {
      Thread.currentThread().setContextClassLoader(null);
    }
  }

  static final class ProgramLoader extends ClassLoader {
    private final Map<String, byte[]> bytes;

    ProgramLoader(Map<String, byte[]> bytes, ClassLoader library) {
      super(library);
      this.bytes = bytes;
    }

    /** Looks among the program's classes first: to miss in the JDK costs an exception. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      byte[] file = bytes.get(name);
      if (file == null) {
        return name.equals(Hooks.class.getName()) ? Hooks.class : getParent().loadClass(name);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, file, 0, file.length);
    }
  }
}
