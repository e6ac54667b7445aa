package gridjudge;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.StringJoiner;

/**
 * Runs a Java program on case after case, each with its classes loaded anew. An order is the
 * program's folder, its source, its main class, a hash seed and its arguments.
 */
public final class Runner extends Host {
  private int cases;

  public static void main(String[] unused) throws Exception {
    new Runner().serve();
  }

  @Override
  int carryOut(String[] order) {
    if (HashOrder.isOutOfReach) return DECLINED;
    // What earlier cases left must not look like memory that this one needs.
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 8) System.gc();

    CaseLoader loader = new CaseLoader(order[0]);
    String[] arguments = Arrays.copyOfRange(order, 4, order.length);
    StringJoiner command = new StringJoiner(" ").add(order[2]);
    for (String argument : arguments) command.add(argument);
    Facade.begin(command.toString());
    int firstHash = 0;
    try {
      Method main = loader.loadClass(order[2]).getMethod("main", String[].class);
      if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
        return DECLINED;
      }
      main.setAccessible(true);
      HashOrder.choose(order[3]);
      firstHash = new Object().hashCode();
      main.invoke(null, (Object) arguments);
      Facade.end(0);
    } catch (InvocationTargetException | Error thrown) {
      Facade.end(1);
    } catch (ReflectiveOperationException noPlainMain) {
      return DECLINED;
    }
    // Identity hash codes are not those of a fresh JVM, and could change the order of a HashMap.
    // -XX:hashCode=3 numbers them. In the first case, which is run fresh too, the JDK takes its own.
    boolean tookHashes = new Object().hashCode() != firstHash + 1;
    if (cases++ > 0 && tookHashes && CaseLoader.mayHash) return DECLINED;
    if (loader.hasRefused || Facade.printedAfterTheEnd()) return DECLINED;
    return Facade.exitCode == 0 ? PASSED : FAILED;
  }
}
