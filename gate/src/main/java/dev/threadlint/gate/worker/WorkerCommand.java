package dev.threadlint.gate.worker;

import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.codehaus.plexus.util.cli.CommandLineUtils;

/**
 * How to start a worker.
 *
 * @param classPath threadlint's jars and their dependencies
 * @param jvmArguments the user's own, which come last and so win
 * @param archives the folder for class-data-sharing archives
 */
public record WorkerCommand(
    Jdk jdk, List<File> classPath, List<String> jvmArguments, Path archives) {

  /** What the versions of Lombok need of javac that do not help themselves. */
  private static final List<String> JAVAC_PACKAGES =
      List.of(
          "api",
          "code",
          "comp",
          "file",
          "jvm",
          "main",
          "model",
          "parser",
          "processing",
          "tree",
          "util");

  /**
   * Most workers live for seconds. They compile early and cheaply, and map their class archive
   * where it needs no relocating. They do not verify threadlint's classes, and generate none for
   * reflection.
   */
  private static final List<String> SHORT_RUN =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:CICompilerCount=1",
          "-XX:CompileThresholdScaling=0.5",
          "-XX:C1MaxInlineSize=12",
          "-XX:-UsePerfData",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:ArchiveRelocationMode=0",
          "-XX:-BytecodeVerificationRemote",
          "-Dsun.reflect.inflationThreshold=" + Integer.MAX_VALUE);

  /** These are meant for Maven, and could name a second collector or an agent. */
  private static final List<String> MAVENS_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS");

  /** Parts arguments at blanks, as a shell would. */
  public static List<String> split(String arguments) throws AnalysisException {
    try {
      return arguments.isBlank()
          ? List.of()
          : List.of(CommandLineUtils.translateCommandline(arguments.replaceAll("\\s", " ")));
    } catch (Exception e) {
      throw new AnalysisException("threadlint.workerJvmArgs has " + e.getMessage(), e);
    }
  }

  Process start(ClassArchive archive) throws IOException {
    List<String> rest = new ArrayList<>();
    for (String name : JAVAC_PACKAGES) {
      rest.add("--add-opens=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED");
    }
    List<String> entries = new ArrayList<>();
    for (File entry : classPath) {
      entries.add(entry.getPath());
    }
    rest.addAll(
        List.of("-cp", String.join(File.pathSeparator, entries), WorkerMain.class.getName()));
    return java(archive, rest).redirectErrorStream(true).start();
  }

  /** The JVM with its flags, and then the rest of a command line. */
  ProcessBuilder java(ClassArchive archive, List<String> rest) {
    List<String> line = new ArrayList<>();
    line.add(jdk.home().resolve("bin/java").toString());
    line.addAll(SHORT_RUN);
    line.add("-XX:+ExitOnOutOfMemoryError");
    // A module of middling size then needs no collection at all. Unused pages cost nothing.
    line.add("-XX:InitialRAMPercentage=15");
    if (!choosesCollector()) {
      line.add("-XX:+UseParallelGC");
    }
    line.addAll(archive.jvmArguments());
    line.addAll(jvmArguments);
    line.addAll(rest);
    ProcessBuilder builder = new ProcessBuilder(line);
    builder.environment().keySet().removeAll(MAVENS_VARIABLES);
    return builder;
  }

  /** Equal for two commands whose workers can stand in for each other. */
  long identity() {
    Fingerprint identity = new Fingerprint();
    identity.addStamp(jdk.image());
    for (File entry : classPath) {
      identity.addStamp(entry);
    }
    identity.add(jvmArguments.toString());
    return identity.value();
  }

  private boolean choosesCollector() {
    for (String argument : jvmArguments) {
      if (argument.endsWith("GC")
          && argument.matches("-XX:\\+Use(Serial|G1|Z|Shenandoah|Epsilon)GC")) {
        return true;
      }
    }
    return false;
  }
}
