package dev.threadlint.cli;

import dev.threadlint.annotations.SuppressThreadlint;
import dev.threadlint.gate.console.Console;
import dev.threadlint.gate.console.LogText;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Prints the findings as Maven does, and on standard error why a command fails. While long work
 * goes on, a terminal shows a line that says so.
 */
final class Terminal implements Console, AutoCloseable {
  private final Shell shell;
  private final CountDownLatch closed = new CountDownLatch(1);
  private int progressWidth;
  private @Nullable String temporary;

  Terminal(Shell shell) {
    this.shell = shell;
  }

  @Override
  public void info(String text) {
    if (temporary == null || !text.contains(temporary)) {
      print(shell.out(), text);
    }
  }

  @Override
  public void warn(String text) {
    print(shell.out(), "[WARNING] " + text);
  }

  @Override
  public void error(String text) {
    print(shell.out(), "[ERROR] " + text);
  }

  /** Says why the command fails. The gate names a setting as a property, and this as an option. */
  void fail(String text) {
    String own =
        Pattern.compile("(?<![^ ])(?:-D)?threadlint\\.([a-zA-Z]+)(?=[ =])")
            .matcher(text)
            .replaceAll(
                found -> {
                  Options option = Options.forSetting(found.group(1));
                  return option == null ? "$0" : option.flag();
                });
    print(shell.err(), LogText.inert(own));
  }

  /** Drops the lines that point at a report in a folder which will be gone. */
  void neverMention(Path folder) {
    temporary = folder.toString();
  }

  /** Once a command has run for a second, shows that it still does. */
  void showProgress(String work) {
    Thread thread = new Thread(() -> tick(work), "progress");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public synchronized void close() {
    closed.countDown();
    progress("");
  }

  private void tick(String work) {
    try {
      for (int seconds = 1; !closed.await(1, TimeUnit.SECONDS) && isInteractive(); seconds++) {
        synchronized (this) {
          progress(
              closed.getCount() == 0
                  ? ""
                  : "threadlint " + work + ": working for " + seconds + " s");
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @SuppressWarnings("SystemConsoleNull") // The launcher has chosen the console that can be null.
  private boolean isInteractive() {
    return System.console() != null && !"dumb".equals(shell.environment().get("TERM"));
  }

  @SuppressThreadlint(
      value = "BlockingInSynchronized",
      reason = "The monitor is there to keep the progress line out of the text.")
  private synchronized void print(PrintStream stream, String text) {
    progress("");
    stream.println(text);
  }

  private void progress(String line) {
    if (progressWidth > 0 || !line.isEmpty()) {
      shell.out().print("\r" + " ".repeat(progressWidth) + "\r" + line);
      shell.out().flush();
      progressWidth = line.length();
    }
  }
}
