// See gridjudge_probes.h. This is appended to the solution's own file.
final class GridjudgeProbes {
  private static final String[] words = System.getProperty("sun.java.command").split(" ");
  static final int mutant = Integer.parseInt(words[words.length - 3]);
  private static final long[] counts = new long[Integer.parseInt(words[words.length - 2])];
  private static long stepsLeft = Long.parseLong(words[words.length - 1]);
  private static final long[] paths = new long[64];
  private static long branches;

  static {
    atExit(new Runnable() {
      @Override
      public void run() {
        StringBuilder line = new StringBuilder("\036 ").append(Long.toHexString(branches));
        for (long path : paths) line.append(' ').append(Long.toHexString(path));
        for (long count : counts) line.append(' ').append(Long.toHexString(count));
        System.err.print(line);
        System.err.flush();
      }
    });
  }

  // A warm run has no shutdown. See Facade.java.
  @SuppressWarnings("unchecked")
  private static void atExit(Runnable hook) {
    if (System.err instanceof java.util.function.Consumer) {
      ((java.util.function.Consumer<Runnable>) System.err).accept(hook);
    } else {
      Runtime.getRuntime().addShutdownHook(new Thread(hook));
    }
  }

  static void hit(int probe) {
    ++counts[probe];
    if (--stepsLeft <= 0) System.exit(1);
  }

  static boolean test(int probe, boolean holds) {
    if (holds) ++probe;
    hit(probe);
    branches = branches << 5 ^ ((probe + 1) * 0x9E3779B1) >>> 22;
    int path = ((int) branches * 0x9E3779B1) >>> 20;
    paths[path / 64] |= 1L << path % 64;
    return holds;
  }
}
