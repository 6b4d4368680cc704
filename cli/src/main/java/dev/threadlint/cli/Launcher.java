package dev.threadlint.cli;

import dev.threadlint.checks.model.Models;
import dev.threadlint.gate.analysis.Failures;
import dev.threadlint.gate.analysis.Javac;
import dev.threadlint.gate.worker.TunedJvm;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The jar's main class. It has an analysis done by a second JVM that is tuned to start fast, which
 * takes half the time in spite of the second start. The first JVM must load next to nothing.
 */
public final class Launcher implements Runnable {
  /** Marks the second JVM, and holds the jar's path as the user wrote it. */
  private static final String JAR = "threadlint.jar";

  private static final String WRITES_ARCHIVE = "threadlint.writesArchive";

  /** The second JVM adds this to its exit code, since a JVM that fails exits with 1 by itself. */
  private static final int OWN_CODES = 80;

  private static final int OUT_OF_MEMORY = 3;
  private static final List<String> QUICK =
      List.of("explain", "help", "--help", "-h", "--version", "-V");
  private static final List<String> INHERITED =
      List.of("java.io.tmpdir", "user.home", "file.encoding", "stdout.encoding", "stderr.encoding");

  private final List<String> arguments;

  private Launcher(List<String> arguments) {
    this.arguments = arguments;
  }

  /** Runs a command, and exits with its code. */
  public static void main(String[] args) {
    // No JLine behind System.console(), and no search for the types that no option has.
    System.setProperty("jdk.console", "java.base");
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    new Thread(null, new Launcher(List.of(args)), "threadlint", Javac.STACK_BYTES).start();
  }

  @Override
  public void run() {
    String classPath = System.getProperty("java.class.path");
    boolean second = System.getProperty(JAR) != null;
    int code = ExitCode.NOT_ANALYSED;
    try {
      if (!second && new File(classPath).isFile() && !isQuick()) {
        code = inSecondJvm(classPath);
      } else {
        if (second) {
          // The built-in models load while the command line is read.
          new Thread(Launcher::loadModels, "models").start();
        }
        code = new Cli(Shell.ofProcess(System.getProperty(JAR, classPath))).run(arguments);
        if (Boolean.getBoolean(WRITES_ARCHIVE) && code != ExitCode.NOT_ANALYSED) {
          Rehearsal.run(new File(classPath));
        }
      }
    } catch (Throwable e) {
      System.err.println("threadlint could not finish: " + Failures.trace(e));
    } finally {
      System.exit(second ? OWN_CODES + code : code);
    }
  }

  private static void loadModels() {
    var unused = Models.load(List.of());
  }

  private boolean isQuick() {
    return arguments.isEmpty() || QUICK.contains(arguments.get(0)) || arguments.contains("--help");
  }

  private int inSecondJvm(String jar) throws IOException, InterruptedException {
    TunedJvm jvm = new TunedJvm(new File(jar).getCanonicalFile(), UserCache.folder());
    List<String> properties = new ArrayList<>();
    properties.add("-D" + JAR + "=" + jar);
    properties.add("-D" + WRITES_ARCHIVE + "=" + jvm.writesArchive());
    for (String name : INHERITED) {
      if (System.getProperty(name) != null) {
        properties.add("-D" + name + "=" + System.getProperty(name));
      }
    }
    Process process = jvm.start(properties, arguments);
    Runtime.getRuntime().addShutdownHook(new Thread(new Stop(process)));
    int status = process.waitFor();
    boolean own = status >= OWN_CODES && status <= OWN_CODES + ExitCode.NOT_ANALYSED;
    if (own) {
      jvm.ended(status != OWN_CODES + ExitCode.NOT_ANALYSED);
    } else {
      jvm.died();
      System.err.println(
          status == OUT_OF_MEMORY
              ? "threadlint ran out of memory: give it more, as in java -Xmx2g -jar " + jar
              : "threadlint could not finish: its JVM died with exit code " + status + ".");
    }
    return own ? status - OWN_CODES : ExitCode.NOT_ANALYSED;
  }

  /** Passes a signal on. */
  private record Stop(Process process) implements Runnable {
    @Override
    public void run() {
      process.destroy();
    }
  }
}
