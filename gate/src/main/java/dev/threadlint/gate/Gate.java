package dev.threadlint.gate;

import dev.threadlint.gate.analysis.Javac;
import dev.threadlint.gate.analysis.ModuleAnalysis;
import dev.threadlint.gate.audit.AuditRequest;
import dev.threadlint.gate.audit.AuditResult;
import dev.threadlint.gate.audit.AuditTarget;
import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.cache.ModuleCache;
import dev.threadlint.gate.cache.ModuleFiles;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.SourceFile;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.sources.ClassFolder;
import dev.threadlint.gate.sources.JavaFiles;
import dev.threadlint.gate.sources.Requests;
import dev.threadlint.gate.sources.SourceSet;
import dev.threadlint.gate.worker.WorkerCommand;
import dev.threadlint.gate.worker.Workers;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ExecutionException;

/** The way from a module, as a build tool describes it, to its result. */
public final class Gate {
  private final List<File> tool;
  private final Path archives;
  private final Build build;
  private final Preferences preferences;

  /**
   * What the analyses of one build share. The maps start empty, and hold only JDK types, as the
   * modules of a build need not share one class loader.
   *
   * @param workers the idle workers, which the build tool ends with {@link Workers#endAll}
   * @param fingerprints those of the jars and folders that were read as dependencies
   * @param analysed for each output folder, when it was analysed and where its current classes are
   * @param siblings the current class folders of each source set that another depends on
   */
  public record Build(
      ConcurrentMap<Long, Deque<Closeable>> workers,
      ConcurrentMap<String, Long> fingerprints,
      ConcurrentMap<Path, Map.Entry<Long, Path>> analysed,
      ConcurrentMap<String, CompletableFuture<List<Path>>> siblings) {}

  /**
   * Prepares for one module.
   *
   * @param tool threadlint's jars and their dependencies
   * @param archives a folder that outlives the build, for the workers' class-data-sharing archives
   */
  public Gate(List<File> tool, Path archives, Build build, Preferences preferences) {
    this.tool = tool;
    this.archives = archives;
    this.build = build;
    this.preferences = preferences;
  }

  /**
   * Analyses a source set.
   *
   * @param outputs what {@link JavaFiles#of} gave for it
   */
  public ModuleResult analyse(SourceSet set, List<JavaFiles> outputs)
      throws IOException, AnalysisException {
    ModuleResult all = null;
    Set<String> seen = new HashSet<>();
    Requests requests = new Requests(set, outputs, preferences);
    for (JavaFiles output : requests.worthAnalysing()) {
      Jdk jdk = output.chief().jdk();
      if (!Files.exists(preferences.cache())) {
        workers(jdk).prepare();
      }
      Request request = requests.toAnalyse(output, classPath(set));
      ModuleResult result = analyse(request, jdk);
      int shared = 0;
      for (SourceFile source : request.sources()) {
        shared += source.leftOut() == null && !seen.add(source.path()) ? 1 : 0;
      }
      all = all == null ? result : all.with(result, shared);
      Path folder = output.chief().output();
      build.analysed.put(folder, Map.entry(System.currentTimeMillis(), current(request)));
    }
    return all != null ? all : new ModuleResult(List.of(), Coverage.NONE, List.of());
  }

  /** The result of a request: from the cache, or else from a worker. */
  public ModuleResult analyse(Request request, Jdk jdk) throws IOException, AnalysisException {
    Workers workers = workers(jdk);
    boolean mayHold = ModuleCache.mayHold(request);
    if (!mayHold) {
      workers.prepare();
    }
    Keys keys = Keys.of(request, tool, jdk, build.fingerprints);
    ModuleResult result =
        mayHold ? new ModuleCache(request, keys, ModuleFiles.read(request)).replay() : null;
    return result != null ? result : workers.analyse(request, keys);
  }

  /**
   * The result of a request: from the cache, or else from this JVM, which must be as fit for it as
   * a worker. The calling thread needs a stack of {@link Javac#STACK_BYTES}.
   */
  public static ModuleResult analyseInThisJvm(Request request, List<File> tool)
      throws IOException, AnalysisException {
    Keys keys = Keys.of(request, tool, Jdk.current(), new HashMap<>());
    ModuleResult result =
        ModuleCache.mayHold(request)
            ? new ModuleCache(request, keys, ModuleFiles.read(request)).replay()
            : null;
    return result != null ? result : ModuleAnalysis.run(request, keys, new Javac());
  }

  /** Has a worker audit a project's jars. */
  public AuditResult audit(AuditTarget target) throws IOException, AnalysisException {
    Workers workers = workers(target.jdk());
    workers.prepare();
    return workers.audit(
        AuditRequest.of(target, preferences.excludes(), preferences.models(), tool, archives));
  }

  private Workers workers(Jdk jdk) throws IOException, AnalysisException {
    List<String> jvmArguments = WorkerCommand.split(preferences.workerJvmArgs());
    return new Workers(
        new WorkerCommand(jdk.forWorker(), tool, jvmArguments, archives), build.workers);
  }

  /** The class path, on which each sibling has classes that fit its sources. */
  private List<String> classPath(SourceSet set) throws IOException, AnalysisException {
    List<String> entries = new ArrayList<>();
    for (SourceSet.Dependency dependency : set.dependencies()) {
      SourceSet sibling = dependency.sibling();
      boolean isJar = dependency.file().isFile();
      for (Path folder : sibling == null ? List.<Path>of() : currentClasses(sibling)) {
        // A jar holds the classes that it was packed from, and may hold more.
        if (!isJar || sibling == null || !folder.startsWith(sibling.classes())) {
          entries.add(folder.toString());
        }
      }
      if (isJar || (sibling == null && dependency.file().exists())) {
        entries.add(dependency.file().getPath());
      }
    }
    return entries;
  }

  /** Brings a sibling up to date once in a build, however many modules ask at the same time. */
  public List<Path> currentClasses(SourceSet sibling) throws AnalysisException {
    CompletableFuture<List<Path>> mine = new CompletableFuture<>();
    CompletableFuture<List<Path>> first =
        build.siblings.putIfAbsent(sibling.classes() + " " + sibling.compiledSince(), mine);
    if (first == null) {
      first = mine;
      try {
        mine.complete(bringUpToDate(sibling));
      } catch (IOException | AnalysisException | RuntimeException | Error e) {
        mine.completeExceptionally(e);
      }
    }
    try {
      return first.get();
    } catch (ExecutionException e) {
      String cause =
          e.getCause() instanceof AnalysisException known ? known.getMessage() : e.getMessage();
      throw new AnalysisException("It depends on " + sibling.name() + ". " + cause, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AnalysisException("The analysis was interrupted.", e);
    }
  }

  /** The folders of a source set's classes, once those fit their sources. */
  public List<Path> bringUpToDate(SourceSet sibling) throws IOException, AnalysisException {
    List<JavaFiles> outputs = JavaFiles.of(sibling);
    Requests requests = new Requests(sibling, outputs, preferences);
    requests.requireOtherLanguagesCompiled();
    List<Path> folders = new ArrayList<>();
    for (JavaFiles output : requests.worthAnalysing()) {
      Path folder = output.chief().output();
      if (output.chief().base() == null && folder.startsWith(sibling.classes())) {
        Map.Entry<Long, Path> analysed = build.analysed.get(folder);
        if (analysed != null && !isWrittenSince(folder, analysed.getKey())) {
          folders.add(analysed.getValue());
        } else if (!output.written().isEmpty()) {
          Request request = requests.toBringUpToDate(output, classPath(sibling));
          analyse(request, output.chief().jdk());
          folders.add(current(request));
        }
      }
    }
    if (folders.isEmpty() && Files.exists(sibling.classes())) {
      folders.add(sibling.classes());
    }
    for (Path folder : folders) {
      build.fingerprints.remove(folder.toString());
    }
    return folders;
  }

  /** A weaver may run after the sibling's own check. */
  private static boolean isWrittenSince(Path folder, long millis) {
    for (File each : ClassFolder.byLikelySource(folder).values()) {
      if (each.lastModified() > millis) {
        return true;
      }
    }
    return false;
  }

  private static Path current(Request request) {
    return Files.exists(request.overlay()) ? request.overlay() : Path.of(request.classes().get(0));
  }
}
