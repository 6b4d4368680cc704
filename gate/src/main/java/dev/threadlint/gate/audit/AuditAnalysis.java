package dev.threadlint.gate.audit;

import static dev.threadlint.gate.analysis.SecondThread.await;

import dev.threadlint.annotations.SuppressThreadlint;
import dev.threadlint.checks.audit.Pin;
import dev.threadlint.checks.audit.Pins;
import dev.threadlint.checks.audit.Routes;
import dev.threadlint.checks.facts.classfile.JarIndex;
import dev.threadlint.checks.model.Models;
import dev.threadlint.gate.analysis.Failures;
import dev.threadlint.gate.analysis.Javac;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.result.AnalysisException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One audit's analysis. Each jar's pins come from the cache or from a program of the jar's own,
 * while the routes from the project's code are sought on another thread.
 */
public final class AuditAnalysis implements AutoCloseable {
  /** Each holds a jar's program, so more would only cost memory. */
  private static final int MOST_THREADS = 4;

  private static final long HEAP_PER_THREAD = 400L << 20;

  private final AuditRequest request;
  private final JarCache cache;
  private final Models models;

  @SuppressThreadlint(value = "UnboundedExecutor", reason = "It gets two tasks for each jar.")
  private final ExecutorService threads =
      Executors.newFixedThreadPool(threadCount(), AuditAnalysis::newThread);

  /** A jar's entry in the cache. */
  private record JarPins(List<Pin> pins) {}

  private record Scan(List<Pin> pins, boolean cached, @Nullable String failure) {}

  private AuditAnalysis(AuditRequest request) {
    this.request = request;
    this.cache = new JarCache(Path.of(request.cache()), request.key());
    this.models = Models.load(paths(request.models()));
  }

  /** Analyses in this JVM. */
  public static AuditResult run(AuditRequest request) throws AnalysisException {
    try (AuditAnalysis analysis = new AuditAnalysis(request)) {
      return analysis.result();
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      throw Failures.explain(e);
    }
  }

  private AuditResult result() throws AnalysisException {
    List<IndexedJar> jars = index();
    List<JarIndex> indexes = jars.stream().map(IndexedJar::index).toList();
    FutureTask<Routes> search =
        new FutureTask<>(
            () ->
                new Routes(
                    paths(request.classes()),
                    paths(request.classPath()),
                    indexes,
                    request.release(),
                    models));

    if (threadCount() > 1) {
      threads.execute(search);
    }
    JarGraph graph = new JarGraph(jars);
    Map<Integer, Future<Scan>> scans = new TreeMap<>();
    for (int number : largestFirst(indexes)) {
      if (request.audited().contains(request.classPath().get(number))) {
        scans.put(
            number, threads.submit(() -> scan(jars.get(number), graph.dependenciesOf(number))));
      }
    }

    // The routes stay in memory to the end, so with one thread they come last.
    if (threadCount() == 1) {
      threads.execute(search);
    }

    Map<String, AuditResult.Jar> results = new LinkedHashMap<>();
    try (Routes routes = await(search)) {
      for (Map.Entry<Integer, Future<Scan>> each : scans.entrySet()) {
        Scan scan = await(each.getValue());
        JarIndex index = indexes.get(each.getKey());
        List<AuditResult.Found> found = new ArrayList<>();
        for (Pin pin : scan.pins()) {
          found.add(new AuditResult.Found(pin, routes.to(pin, each.getKey())));
        }

        results.put(
            request.classPath().get(each.getKey()),
            new AuditResult.Jar(
                index.parents().size(), found, index.nestedJars(), scan.cached(), scan.failure()));
      }
    }
    cache.prune();
    return new AuditResult(results);
  }

  private List<IndexedJar> index() throws AnalysisException {
    List<Future<IndexedJar>> reads = new ArrayList<>();
    for (Path jar : paths(request.classPath())) {
      reads.add(threads.submit(() -> IndexedJar.read(jar, request.release(), cache)));
    }
    List<IndexedJar> jars = new ArrayList<>();
    for (Future<IndexedJar> read : reads) {
      jars.add(await(read));
    }
    return jars;
  }

  private static List<Integer> largestFirst(List<JarIndex> indexes) {
    return IntStream.range(0, indexes.size())
        .boxed()
        .sorted(Comparator.comparingInt(number -> -indexes.get(number).parents().size()))
        .toList();
  }

  /** A jar that cannot be analysed fails the audit, but hides no other jar's result. */
  private Scan scan(IndexedJar jar, List<IndexedJar> dependencies) {
    Fingerprint contents = new Fingerprint();
    contents.add(jar.contents());
    List<Path> classPath = new ArrayList<>();
    for (IndexedJar dependency : dependencies) {
      contents.add(dependency.contents());
      classPath.add(dependency.path());
    }
    JarPins known = cache.read(JarPins.class, contents.value());
    if (known != null) {
      return new Scan(known.pins(), true, null);
    }
    try {
      List<Pin> pins = Pins.in(jar.path(), classPath, request.release(), models);
      cache.write(JarPins.class, contents.value(), new JarPins(pins));
      return new Scan(pins, false, null);
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      return new Scan(List.of(), false, Failures.explain(e).getMessage());
    }
  }

  private static List<Path> paths(List<String> names) {
    return names.stream().map(Path::of).toList();
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private static int threadCount() {
    Runtime jvm = Runtime.getRuntime();
    long fitting = Math.max(1, jvm.maxMemory() / HEAP_PER_THREAD);
    return (int) Math.min(fitting, Math.min(MOST_THREADS, jvm.availableProcessors()));
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(null, work, "audit", Javac.STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }
}
