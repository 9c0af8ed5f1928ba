package refute;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The class files of the program, from a folder or a jar, pointed at {@link Hooks}. */
final class ProgramClasses {
  private final Map<String, ClassFile> byName = new HashMap<>();
  private ClassLoader library = ClassLoader.getPlatformClassLoader();

  ProgramClasses(File classPath) throws IOException {
    if (classPath.isDirectory()) {
      addFolder(classPath);
    } else {
      addJar(classPath);
      library = new URLClassLoader(new URL[] {classPath.toURI().toURL()}, library);
    }
  }

  Collection<ClassFile> all() {
    return byName.values();
  }

  /** Loads the classes that all runs share. */
  ClassLoader library() {
    return library;
  }

  /** By internal name, such as pkg/Main. Null for a class of the JDK. */
  ClassFile get(String name) {
    return byName.get(name);
  }

  /** By binary name, such as pkg.Main. */
  Map<String, byte[]> toBytes() {
    Map<String, byte[]> bytes = new HashMap<>();
    for (ClassFile file : all()) {
      bytes.put(file.binaryName(), file.toBytes());
    }
    return bytes;
  }

  private void addFolder(File folder) throws IOException {
    for (File file : folder.listFiles()) {
      if (file.isDirectory()) {
        addFolder(file);
      } else if (file.getName().endsWith(".class")) {
        add(new FileInputStream(file));
      }
    }
  }

  private void addJar(File file) throws IOException {
    try (ZipFile jar = new ZipFile(file)) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().endsWith(".class") && !isLibrary(entry.getName())) {
          add(jar.getInputStream(entry));
        }
      }
    }
  }

  /** Kotlin's runtime is shared like the JDK, but for the part that buffers the input. */
  private static boolean isLibrary(String name) {
    if (name.startsWith("kotlin/io/ConsoleKt") || name.startsWith("kotlin/io/LineReader")) {
      return false;
    }
    return name.startsWith("kotlin/") || name.startsWith("META-INF/");
  }

  private void add(InputStream in) throws IOException {
    try (in) {
      ClassFile file = new ClassFile(in.readAllBytes());
      Hooks.redirect(file);
      byName.put(file.name, file);
    }
  }
}
