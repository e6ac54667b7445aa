package gridjudge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Consumer;

/** What a warm program gets for System: streams of its own, and an exit that ends only its case. */
public final class Facade {
  public static InputStream in;
  public static PrintStream out;
  public static PrintStream err;
  static int exitCode;

  private static final FileInputStream INPUT = new FileInputStream(FileDescriptor.in) {
    @Override
    public void close() {}
  };
  private static final OutputStream OUTPUT = new FileOutputStream(FileDescriptor.out);
  private static final OutputStream ERRORS = new FileOutputStream(FileDescriptor.err);
  private static PrintStream firstOut;
  private static String command;
  private static Runnable lastWords;
  private static boolean hasEnded;
  private static boolean printedLate;

  /** A standard stream, which stays open for the next case. */
  private static final class Outlet extends OutputStream {
    private final OutputStream stream;

    Outlet(OutputStream stream) {
      this.stream = stream;
    }

    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int first, int count) throws IOException {
      if (hasEnded) printedLate = true;
      else stream.write(bytes, first, count);
    }
  }

  /** It also takes what a mutated solution's probes would give to a shutdown hook. */
  private static final class Printer extends PrintStream implements Consumer<Runnable> {
    Printer(OutputStream stream) {
      super(new BufferedOutputStream(new Outlet(stream)), true);
    }

    @Override
    public void accept(Runnable hook) {
      lastWords = hook;
    }
  }

  static void begin(String classAndArguments) {
    in = new BufferedInputStream(INPUT);
    out = firstOut = new PrintStream(new BufferedOutputStream(new Outlet(OUTPUT)), true);
    err = new Printer(ERRORS);
    command = classAndArguments;
    lastWords = null;
    hasEnded = printedLate = false;
  }

  /** The first end counts. */
  static void end(int code) {
    if (hasEnded) return;
    if (lastWords != null) lastWords.run();
    hasEnded = true;
    exitCode = code;
  }

  /** Whether a real exit would have let such bytes out is not for us to guess. */
  static boolean printedAfterTheEnd() {
    firstOut.flush();
    return printedLate;
  }

  public static void exit(int code) {
    end(code);
    throw new Error("exit");
  }

  public static void setIn(InputStream stream) {
    in = stream;
  }

  public static void setOut(PrintStream stream) {
    out = stream;
  }

  public static void setErr(PrintStream stream) {
    err = stream;
  }

  public static String getProperty(String key) {
    return getProperty(key, null);
  }

  public static String getProperty(String key, String otherwise) {
    return key.equals("sun.java.command") ? command : System.getProperty(key, otherwise);
  }

  public static void arraycopy(Object from, int first, Object to, int place, int count) {
    System.arraycopy(from, first, to, place, count);
  }

  public static long currentTimeMillis() {
    return System.currentTimeMillis();
  }

  public static long nanoTime() {
    return System.nanoTime();
  }

  public static String lineSeparator() {
    return System.lineSeparator();
  }

  public static void gc() {
    System.gc();
  }
}
