package refute;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Which of the JDK a program names, and so how much of the JVM its runs may share. */
final class ApiSurvey {
  /** What is known to keep no state between runs but that of {@link JdkGlobals}. */
  private static final String[] SHAREABLE = {
    "[", "java/lang/", "java/util/", "java/io/", "java/nio/", "java/math/", "java/text/",
    "java/time/", "java/awt/Point", "java/awt/Polygon", "java/awt/Rectangle", "java/awt/Dimension",
    "java/awt/geom/", "java/security/SecureRandom", "java/security/MessageDigest", "kotlin/",
    Hooks.NAME
  };

  private static final String[] UNSHAREABLE = {
    "java/lang/Process", "java/lang/ClassLoader", "java/lang/ThreadGroup", "java/lang/foreign/",
    "java/lang/management/", "java/lang/ref/Cleaner", "java/util/logging/", "java/util/prefs/",
    "java/io/Console"
  };

  /** By name alone, since a subclass in the program may stand as the owner. */
  private static final Set<String> UNSHAREABLE_MEMBERS =
      Set.of(
          "addShutdownHook", "setSecurityManager", "loadLibrary", "inheritedChannel",
          "getAllStackTraces", "startVirtualThread", "ofVirtual",
          "newVirtualThreadPerTaskExecutor");

  /** What can reach a class without the instructions that {@link KeptClasses} guards. */
  private static final String[] REFLECTIVE = {
    "java/lang/Class.forName", "java/lang/Class.newInstance", "java/lang/Class.getEnumConstants",
    "java/lang/ClassValue", "java/lang/reflect/Field", "java/lang/reflect/Method",
    "java/lang/reflect/Constructor", "java/lang/reflect/Proxy", "java/lang/invoke/MethodHandle",
    "java/lang/invoke/VarHandle", "java/io/ObjectInput", "java/io/ObjectOutput",
    "java/util/ServiceLoader", "java/util/ResourceBundle", "kotlin/reflect/"
  };

  /** What makes the JDK remember an enum's constants, which each run makes anew. */
  private static final String[] ENUM_CACHES = {
    "java/util/EnumMap", "java/util/EnumSet", "java/lang/runtime/SwitchBootstraps",
    "java/lang/invoke/ConstantBootstraps"
  };

  private static final String[] THREADS = {
    "java/lang/Thread", "java/lang/InheritableThreadLocal", "java/util/concurrent/",
    "java/util/Timer", "java/lang/reflect/Method", "kotlin/concurrent/"
  };

  private final Set<String> programClasses = new HashSet<>();
  private final Set<String> enums = new HashSet<>();
  private boolean outlivesItsRun;
  private boolean reflects;
  private boolean cachesEnums;
  private boolean usesThreads;

  ApiSurvey(Collection<ClassFile> classes) {
    for (ClassFile file : classes) {
      programClasses.add(file.name);
      if (file.superName.equals("java/lang/Enum")) {
        enums.add(file.name);
      }
    }
    for (ClassFile file : classes) {
      outlivesItsRun |= file.method("finalize", "()V") != null;
      for (ConstantPool.Reference member : file.pool.references()) {
        note(file, member);
      }
    }
  }

  /** Whether a run may leave something behind that the server cannot undo. */
  boolean outlivesItsRun() {
    return outlivesItsRun;
  }

  /** Whether the program could tell classes that are initialised again from new ones. */
  boolean observesItsClasses() {
    return reflects || (cachesEnums && !enums.isEmpty());
  }

  /** Whether the program may start a thread, or leave a mark on its own. */
  boolean usesThreads() {
    return usesThreads;
  }

  private void note(ClassFile user, ConstantPool.Reference member) {
    String name = member.owner.concat(".").concat(member.name);
    outlivesItsRun |= UNSHAREABLE_MEMBERS.contains(member.name);
    if (programClasses.contains(member.owner)) {
      cachesEnums |= enums.contains(member.owner) && member.name.equals("valueOf");
      return;
    }
    outlivesItsRun |= !startsWithAny(name, SHAREABLE) || startsWithAny(name, UNSHAREABLE);
    outlivesItsRun |= name.equals("java/lang/Runtime.exec") || name.equals("java/lang/System.load");
    reflects |= startsWithAny(name, REFLECTIVE);
    // Every enum has a valueOf of its own that makes this call; only a use of that one counts.
    cachesEnums |= name.equals("java/lang/Enum.valueOf") && !enums.contains(user.name);
    cachesEnums |= startsWithAny(name, ENUM_CACHES);
    usesThreads |= startsWithAny(name, THREADS) || member.name.startsWith("parallel");
  }

  private static boolean startsWithAny(String name, String[] prefixes) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
