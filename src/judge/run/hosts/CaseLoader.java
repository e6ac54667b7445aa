package gridjudge;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Loads a program's classes for one case, with Facade in the place of System. It refuses every part
 * of the JDK that could keep state, start a thread or reach a stream in another way.
 */
final class CaseLoader extends ClassLoader {
  private static final Set<String> PACKAGES = Set.of(
      "java.io", "java.lang", "java.lang.runtime", "java.math", "java.nio", "java.nio.charset",
      "java.text", "java.util", "java.util.concurrent.atomic", "java.util.function",
      "java.util.regex", "java.util.stream");
  private static final List<String> BUT_NOT = List.of(
      "java.io.Console", "java.io.File", "java.io.IO", "java.io.Object", "java.io.Piped",
      "java.io.RandomAccessFile", "java.lang.ClassLoader", "java.lang.IO", "java.lang.Inheritable",
      "java.lang.Module", "java.lang.Process", "java.lang.Runtime", "java.lang.SecurityManager",
      "java.lang.StackWalker", "java.lang.System", "java.lang.Thread", "java.util.ResourceBundle",
      "java.util.ServiceLoader", "java.util.Timer", "java.util.WeakHashMap");
  // Beside the first few, these are what lambdas, records and joined strings are compiled to.
  private static final Set<String> ALSO = Set.of(
      "java.awt.Point", "java.io.IOException", "java.lang.RuntimeException",
      "java.lang.invoke.CallSite", "java.lang.invoke.LambdaMetafactory",
      "java.lang.invoke.MethodHandle", "java.lang.invoke.MethodHandles$Lookup",
      "java.lang.invoke.MethodType", "java.lang.invoke.StringConcatFactory",
      "java.lang.invoke.TypeDescriptor");
  /** Methods of the permitted classes that do such things, and those that Facade lacks. */
  private static final List<String> REFUSED_NAMES = new ArrayList<>(List.of(
      "finalize", "forName", "intern", "parallel", "parallelPrefix", "parallelSetAll",
      "parallelSort", "parallelStream", "setDefault", "java/util/stream/StreamSupport"));
  /** Parts of the names through which a hash code can reach the output or an order. */
  private static final List<String> HASHING_SIGNS = List.of(
      "Hash", "hash", "Collectors", "java/util/Map", "java/util/Properties", "java/util/Set");
  /** By name; null for one that is refused. */
  private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();

  static {
    for (Method method : System.class.getMethods()) REFUSED_NAMES.add(method.getName());
    for (Method method : Facade.class.getMethods()) {
      while (REFUSED_NAMES.remove(method.getName())) {}
    }
  }

  /** Whether a class of the program names anything that may go by hash codes. */
  static boolean mayHash;
  boolean hasRefused;
  private final String folder;

  CaseLoader(String folder) {
    super(null);
    this.folder = folder;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.equals(Facade.class.getName())) return Facade.class;
    if (isPermitted(name)) return Class.forName(name, false, null);
    Class<?> known = findLoadedClass(name);
    if (known != null) return known;
    if (!CLASS_FILES.containsKey(name)) CLASS_FILES.put(name, readClassFile(name));
    byte[] bytes = CLASS_FILES.get(name);
    if (bytes != null) return defineClass(name, bytes, 0, bytes.length);
    hasRefused = true;
    throw new ClassNotFoundException(name);
  }

  private static boolean isPermitted(String name) {
    if (ALSO.contains(name)) return true;
    for (String start : BUT_NOT) {
      if (name.startsWith(start)) return false;
    }
    return PACKAGES.contains(name.substring(0, Math.max(0, name.lastIndexOf('.'))));
  }

  private byte[] readClassFile(String name) {
    File file = new File(folder, name.replace('.', '/').concat(".class"));
    String bytes;
    try {
      bytes = new String(Files.readAllBytes(file.toPath()), StandardCharsets.ISO_8859_1);
    } catch (IOException notTheProgramsOwn) {
      return null;
    }
    for (String refused : REFUSED_NAMES) {
      if (bytes.contains(constant(refused))) return null;
    }
    for (String sign : HASHING_SIGNS) {
      mayHash |= bytes.contains(sign);
    }
    // The two names have one length, so nothing else in the file moves.
    return bytes.replace(constant("java/lang/System"), constant("gridjudge/Facade"))
        .getBytes(StandardCharsets.ISO_8859_1);
  }

  /** A short name as a class file's constant pool holds it. */
  private static String constant(String name) {
    return new StringBuilder("\1\0").append((char) name.length()).append(name).toString();
  }
}
