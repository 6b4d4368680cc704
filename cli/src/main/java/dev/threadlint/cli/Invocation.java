package dev.threadlint.cli;

import dev.threadlint.gate.Gate;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.console.Commands;
import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.goal.BuildTool;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.sources.Archives;
import dev.threadlint.gate.worker.Workers;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One run of a command that analyses, as the gate sees it. Closing removes what is temporary. */
final class Invocation implements BuildTool, Closeable {
  final Arguments arguments;
  final Archives archives;

  /** The folder that holds the baseline, and from which patterns and models count. */
  final Path module;

  private final Shell shell;
  private final Terminal terminal;
  private final Commands commands;
  private final Repository repository;
  private final Path reports;
  private final Gate.Build build =
      new Gate.Build(
          new ConcurrentHashMap<>(),
          new ConcurrentHashMap<>(),
          new ConcurrentHashMap<>(),
          new ConcurrentHashMap<>());
  private @Nullable String commit;

  Invocation(Shell shell, Arguments arguments, Terminal terminal, Commands commands)
      throws AnalysisException, IOException {
    this.shell = shell;
    this.arguments = arguments;
    this.terminal = terminal;
    this.commands = commands;
    module = arguments.path(arguments.value(Options.MODULE));
    if (!Files.isDirectory(module)) {
      throw new AnalysisException(arguments.value(Options.MODULE) + " (--module) is no folder.");
    }
    reports = keepsReports() ? writable(arguments) : Files.createTempDirectory("threadlint");
    if (!keepsReports()) {
      terminal.neverMention(reports);
      Runtime.getRuntime().addShutdownHook(new Thread(this::removeAfterSignal));
    }
    archives = new Archives(cache().resolve("threadlint-unpacked"));
    Repository own = Repository.around(module);
    boolean inGit = Files.exists(own.root().resolve(".git"));
    repository = (inGit ? own : Repository.around(start())).naming(archives::known);
  }

  /** Whether the user has named a folder for them. */
  boolean keepsReports() {
    return !arguments.value(Options.REPORTS).isEmpty();
  }

  /** The folder for the reports; a temporary one if they are not kept. */
  Path reports() {
    return reports;
  }

  Path cache() {
    return reports.resolve("cache");
  }

  Path userCache() {
    return shell.cache();
  }

  /** threadlint's own classes. */
  static List<File> tool() {
    List<File> entries = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.isEmpty()) {
        entries.add(new File(entry).getAbsoluteFile());
      }
    }
    return entries;
  }

  /** The gate that has workers do the analysis. */
  Gate gate(Preferences preferences) {
    return new Gate(tool(), shell.cache(), build, preferences);
  }

  @Override
  public Path start() {
    return shell.folder();
  }

  @Override
  public Repository repository() {
    return repository;
  }

  @Override
  public Terminal console() {
    return terminal;
  }

  @Override
  public Commands commands() {
    return commands;
  }

  @Override
  public Map<String, String> environment() {
    return shell.environment();
  }

  /** The user's name, or else that of the only jar, or else that of the module's folder. */
  @Override
  public String projectName() {
    String chosen = arguments.value(Options.NAME);
    if (!chosen.isEmpty()) {
      return chosen.substring(chosen.lastIndexOf(':') + 1);
    }
    List<String> inputs = new ArrayList<>(arguments.list(Options.CLASSES));
    if (inputs.isEmpty()) {
      inputs.addAll(arguments.operands());
    }
    boolean oneJar = inputs.size() == 1 && inputs.get(0).matches("(?i)[^*]*\\.[jw]ar");
    String name = (oneJar ? new File(inputs.get(0)) : module.toFile()).getName();
    return name.isEmpty() ? module.toString() : name;
  }

  @Override
  public String commit() {
    if (commit == null) {
      commit = keepsReports() ? BuildTool.super.commit() : "";
    }
    return commit;
  }

  @Override
  public Path reportFolder(Path buildDirectory) {
    return reports;
  }

  @Override
  public void close() throws IOException {
    Workers.endAll(build.workers());
    archives.close();
    if (!keepsReports()) {
      FileTree.delete(reports);
    }
  }

  private void removeAfterSignal() {
    try {
      FileTree.delete(reports);
    } catch (IOException | UncheckedIOException stillInUse) {
      // The analysis runs on until the JVM halts.
    }
  }

  private static Path writable(Arguments arguments) throws AnalysisException {
    String written = arguments.value(Options.REPORTS);
    Path folder = arguments.path(written);
    folder.toFile().mkdirs();
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new AnalysisException(written + " (--reports) is no folder that can be written.");
    }
    return folder;
  }
}
