package gridjudge;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** Is javac for program after program. An order is the command that it stands in for. */
public final class Compiler extends Host implements Runnable {
  // Half of javac's own, so that nothing builds here that would overflow its stack.
  private static final long STACK_BYTES = 512 << 10;

  private final List<String> arguments = new ArrayList<>();
  private int outcome;

  public static void main(String[] unused) throws Exception {
    System.setProperty("java.class.path", ".");
    new Compiler().serve();
  }

  @Override
  int carryOut(String[] order) throws Exception {
    File own = new File(System.getProperty("java.home"), "bin/javac");
    if (!own.getCanonicalFile().equals(new File(order[0]).getCanonicalFile())) return DECLINED;
    arguments.clear();
    for (int at = 1; at < order.length; ++at) {
      if (!order[at].startsWith("-J")) arguments.add(order[at]);
    }
    outcome = FAILED;
    Thread compiling = new Thread(null, this, "main", STACK_BYTES);
    compiling.start();
    compiling.join();
    return outcome;
  }

  @Override
  public void run() {
    String[] words = arguments.toArray(new String[0]);
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words) == 0) outcome = PASSED;
  }
}
