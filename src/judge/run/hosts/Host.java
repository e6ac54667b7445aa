package gridjudge;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.nio.charset.StandardCharsets;

/** Takes order after order. SandboxPlan::host gives the protocol. */
abstract class Host {
  static final int PASSED = 0;
  static final int FAILED = 1;
  static final int DECLINED = 2;

  abstract int carryOut(String[] order) throws Exception;

  final void serve() throws Exception {
    byte[] bytes = new byte[1 << 16];
    try (FileInputStream orders = new FileInputStream("/dev/fd/3");
        FileOutputStream reports = new FileOutputStream("/dev/fd/4")) {
      for (int size; (size = orders.read(bytes)) > 0; ) {
        long start = System.nanoTime();
        int outcome = carryOut(new String(bytes, 0, size - 1, StandardCharsets.UTF_8).split("\0", -1));
        long microseconds = (System.nanoTime() - start) / 1000;
        // Joining strings with + would cost more, the first time, than most cases do.
        reports.write(new StringBuilder().append(outcome).append(' ').append(microseconds)
            .toString().getBytes(StandardCharsets.UTF_8));
      }
    }
  }
}
