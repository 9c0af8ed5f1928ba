package refute;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The time and memory that runs take. Asking the kernel costs as much as a small run does. */
final class Usage {
  /** A run this short is given its wall time, and the kernel is asked no more often. */
  private static final long SHORT_NANOS = 5_000_000;

  private static final long NANOS_PER_TICK = 10_000_000;
  /** Beyond the heap. A JVM holds more only when deep recursion has left its stack resident. */
  private static final long MAX_OVERHEAD_BYTES = 192L << 20;

  private long runStart;
  private long sampledAt = System.nanoTime();
  private long sampledCpuNanos;

  Usage() throws IOException {
    sampledCpuNanos = cpuNanos();
  }

  void startRun() throws IOException {
    if (System.nanoTime() - sampledAt > SHORT_NANOS) {
      sampledCpuNanos = cpuNanos();
      sampledAt = System.nanoTime();
    }
    runStart = System.nanoTime();
  }

  long runMicroseconds() throws IOException {
    long nanos = System.nanoTime() - runStart;
    if (nanos > SHORT_NANOS) {
      nanos = Math.min(nanos, Math.max(SHORT_NANOS, cpuNanos() - sampledCpuNanos));
    }
    return nanos / 1000;
  }

  boolean holdsTooMuchMemory() throws IOException {
    if (System.nanoTime() - runStart < SHORT_NANOS) {
      return false;
    }
    String status = read("/proc/self/status");
    int start = status.indexOf("VmRSS:") + "VmRSS:".length();
    long kilobytes = Long.parseLong(status.substring(start, status.indexOf("kB", start)).trim());
    return kilobytes * 1024 > Runtime.getRuntime().totalMemory() + MAX_OVERHEAD_BYTES;
  }

  private static long cpuNanos() throws IOException {
    String stat = read("/proc/self/stat");
    String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", 14);
    long userTicks = Long.parseLong(fields[11]);
    long systemTicks = Long.parseLong(fields[12]);
    return (userTicks + systemTicks) * NANOS_PER_TICK;
  }

  private static String read(String file) throws IOException {
    try (FileInputStream in = new FileInputStream(file)) {
      return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
    }
  }
}
