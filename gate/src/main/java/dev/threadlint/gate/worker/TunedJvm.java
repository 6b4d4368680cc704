package dev.threadlint.gate.worker;

import dev.threadlint.gate.request.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One run of a jar in a JVM that has a worker's flags and class archive. A jar cannot choose the
 * flags of the JVM that a user starts.
 */
public final class TunedJvm {
  private final File jar;
  private final WorkerCommand command;
  private final ClassArchive archive;

  /** The new JVM gets this one's heap size. */
  public TunedJvm(File jar, Path archives) {
    this.jar = jar;
    String heap = "-Xmx" + (Runtime.getRuntime().maxMemory() >> 20) + "m";
    command = new WorkerCommand(Jdk.current(), List.of(jar), List.of(heap), archives);
    archive = new ClassArchive(command);
  }

  /** Whether the JVM will write the archive as it exits, from the classes that it has loaded. */
  public boolean writesArchive() {
    return archive.isBeingWritten();
  }

  /** Starts it on this process's own input and output. */
  public Process start(List<String> jvmArguments, List<String> arguments) throws IOException {
    List<String> rest = new ArrayList<>(jvmArguments);
    rest.addAll(List.of("-Xlog:disable", "-jar", jar.getPath()));
    rest.addAll(arguments);
    return command.java(archive, rest).inheritIO().start();
  }

  /** Keeps a new archive if the JVM has done the kind of work that later ones will do. */
  public void ended(boolean worked) {
    if (worked) {
      archive.publish();
    }
    archive.dropDraft();
  }

  /** Drops the archive, which may be the cause. */
  public void died() {
    archive.distrust();
    archive.dropDraft();
  }
}
