package dev.threadlint.benchmarks.tool;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The most resident memory that Linux has seen in a process, and in any one of its children. */
public final class PeakMemory implements Consumer<ProcessHandle> {
  private static final Pattern HIGH_WATER_MARK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

  private long parent;
  private long child;

  @Override
  public void accept(ProcessHandle process) {
    parent = Math.max(parent, megabytes(process));
    child = process.descendants().mapToLong(PeakMemory::megabytes).reduce(child, Math::max);
  }

  /** In megabytes; 0 if unknown. */
  public long ofParent() {
    return parent;
  }

  /** In megabytes; 0 if unknown. */
  public long ofChild() {
    return child;
  }

  private static long megabytes(ProcessHandle process) {
    try {
      String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
      Matcher mark = HIGH_WATER_MARK.matcher(status);
      return mark.find() ? Long.parseLong(mark.group(1)) / 1024 : 0;
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }
}
