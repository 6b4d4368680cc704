package dev.threadlint.benchmarks.tool;

import static java.util.stream.Collectors.joining;

import dev.threadlint.benchmarks.project.Execution;
import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.project.Project;
import dev.threadlint.benchmarks.project.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A compilation by javac with Error Prone. */
public final class ErrorProne implements Peer {
  private static final Pattern FINDING =
      Pattern.compile("(?m)^(.+\\.java):(\\d+): warning: \\[([A-Z]\\w+)] (.*)");

  private final Workspace workspace;
  private final String plugIns;
  private final String flags;

  private ErrorProne(Workspace workspace, String plugIns, String flags) {
    this.workspace = workspace;
    this.plugIns = plugIns;
    this.flags = flags;
  }

  public static ErrorProne defaults(Workspace workspace) {
    return new ErrorProne(workspace, "", "");
  }

  /** The default checks, and threadlint's on the same processor path. */
  public static ErrorProne withThreadlint(Workspace workspace) throws IOException {
    return new ErrorProne(
        workspace, "+dev.threadlint:threadlint-checks:" + workspace.version(), "");
  }

  /** Only the checks about threads, locks and futures, also those that are off by default. */
  public static ErrorProne concurrencyChecks(Workspace workspace) {
    Stream<String> checks =
        Stream.of(
            "DateFormatConstant",
            "DeadThread",
            "DoubleCheckedLocking",
            "ErroneousThreadPoolConstructorChecker",
            "FutureReturnValueIgnored",
            "FutureTransformAsync",
            "GuardedBy",
            "InterruptedExceptionSwallowed",
            "LockNotBeforeTry",
            "LockOnBoxedPrimitive",
            "LockOnNonEnclosingClassLiteral",
            "NonAtomicVolatileUpdate",
            "StaticGuardedByInstance",
            "SynchronizeOnNonFinalField",
            "ThreadJoinLoop",
            "ThreadLocalUsage",
            "ThreadPriorityCheck",
            "UnsynchronizedOverridesSynchronized",
            "WaitNotInLoop");
    return new ErrorProne(
        workspace,
        "",
        checks
            .map(name -> " -Xep:" + name + ":WARN")
            .collect(joining("", " -XepDisableAllChecks", "")));
  }

  @Override
  public Result analyse(Project project) throws IOException {
    String core =
        "com.google.errorprone:error_prone_core:" + workspace.property("errorprone.version");
    List<String> processors = new ArrayList<>(workspace.classPathOf(Library.parse(core + plugIns)));
    project.dependencies().stream().filter(jar -> jar.contains("lombok")).forEach(processors::add);
    Files.write(
        project.folder().resolve("sources.txt"),
        project.sources().stream().map(f -> project.folder().relativize(f).toString()).toList());
    String output = "target/error-prone";
    project.delete(output);
    List<String> command = new ArrayList<>(List.of(Jdk.program("javac"), "-J-Duser.language=en"));
    for (String access : Files.readAllLines(workspace.checkout().resolve(".mvn/jvm.config"))) {
      command.add("-J" + access);
    }
    command.addAll(
        List.of(
            "-XDcompilePolicy=simple",
            "--should-stop=ifError=FLOW",
            "-Xplugin:ErrorProne -XepAllErrorsAsWarnings" + flags,
            "-Xmaxwarns",
            "0",
            "-encoding",
            "UTF-8",
            "-processorpath",
            Jdk.classPath(processors),
            "-cp",
            Jdk.classPath(project.dependencies(), output),
            "-d",
            output,
            "@sources.txt"));
    Execution run = project.run(plugIns.isEmpty() ? "error-prone" : "error-prone-plus", command);
    return new Result(run.seconds(), Alert.inText(FINDING, run.output()));
  }
}
