package gridjudge;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Set;

/**
 * An agent that decides the order in which Set.of and Map.of give their items. The JDK takes that
 * from the clock and has no option for it, so this overwrites the two constants that hold it.
 */
public final class HashOrder {
  /** Whether this JDK keeps the order in some other way, so that it stays random. */
  static boolean isOutOfReach;

  private static Class<?> collections;
  private static Object unsafe;

  public static void premain(String seed, Instrumentation jvm) {
    try {
      Map<String, Set<Module>> exports =
          Map.of("jdk.internal.misc", Set.of(HashOrder.class.getModule()));
      jvm.redefineModule(Object.class.getModule(), Set.of(), exports, Map.of(), Set.of(), Map.of());
      collections = Class.forName("java.util.ImmutableCollections");
      unsafe = Class.forName("jdk.internal.misc.Unsafe").getMethod("getUnsafe").invoke(null);
      choose(seed);
      // Code that was compiled while the JVM started has the old constants built in. This drops it.
      jvm.retransformClasses(collections.getNestMembers());
    } catch (Exception | LinkageError unknownJdk) {
      isOutOfReach = true;
    }
  }

  /**
   * Does nothing unless the JVM was started with the agent. A host may call it for each case,
   * because its options keep the code that reads the constants from being compiled.
   */
  static void choose(String seed) throws ReflectiveOperationException {
    if (unsafe == null) return;
    long number = Long.parseLong(seed);
    // The salt says where an iteration starts. Multiples of the golden ratio spread out evenly.
    overwrite("SALT32L", "putLong", number * 0x9E3779B9L & 0xFFFFFFFFL);
    overwrite("REVERSE", "putBoolean", number % 2 == 0);
  }

  private static void overwrite(String name, String put, Object value)
      throws ReflectiveOperationException {
    Field field = collections.getDeclaredField(name);
    Method offsetOf = unsafe.getClass().getMethod("staticFieldOffset", Field.class);
    unsafe.getClass().getMethod(put, Object.class, long.class, field.getType())
        .invoke(unsafe, collections, offsetOf.invoke(unsafe, field), value);
  }
}
