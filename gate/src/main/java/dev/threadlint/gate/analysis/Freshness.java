package dev.threadlint.gate.analysis;

import dev.threadlint.gate.cache.CacheFile;
import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.match.CrossCheck;
import dev.threadlint.gate.match.Fit.Grade;
import dev.threadlint.gate.request.Request;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Decides which sources their shipped classes do not speak for. It goes by what the last run
 * recorded, and else compares the two. A file's time can raise a doubt, but never ends one. Several
 * threads may share the work.
 */
final class Freshness implements Closeable {
  private final Request request;
  private final ClassIndex shipped;
  private final CacheFile<Recorded> file;
  private final Map<String, Entry> earlier;
  private final Map<String, Entry> entries = new ConcurrentHashMap<>();
  private final Queue<Source> unjudged = new ConcurrentLinkedQueue<>();
  private final URLClassLoader classPath;
  private final CrossCheck crossCheck;
  private final boolean dependencyChanged;
  private volatile boolean doubts;

  /** What is to be done about a source. */
  enum Need {
    NOTHING,
    /** Compile it; if javac cannot, the build's own compiler knew better, and its classes count. */
    TRY_TO_COMPILE,
    COMPILE
  }

  /**
   * How the classes with one fingerprint fit the source with another.
   *
   * @param proven whether a compiler is known to have made those classes of that source
   */
  private record Entry(long source, long classes, Grade grade, boolean proven) {
    Entry with(Grade grade, boolean proven) {
      return new Entry(source, classes, grade, proven);
    }
  }

  private record Recorded(Map<String, Entry> sources) {}

  Freshness(Request request, Keys keys, ClassIndex shipped, List<Source> sources)
      throws IOException {
    this.request = request;
    this.shipped = shipped;
    file = new CacheFile<>(Path.of(request.cache(), "sources"), Recorded.class, keys.tool());
    Recorded recorded = file.read();
    earlier = recorded == null ? Map.of() : recorded.sources();
    for (Source source : sources) {
      if (!source.file().isGenerated()) {
        unjudged.add(source);
      }
    }
    List<URL> urls = new ArrayList<>();
    boolean changed = false;
    for (List<String> roots : List.of(request.classes(), request.classPath())) {
      for (String root : roots) {
        urls.add(new File(root).toURI().toURL());
        changed |= Overlay.changesApi(Path.of(root));
      }
    }
    dependencyChanged = changed;
    classPath = new URLClassLoader(urls.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
    // A class path that a user gives may well lack Lombok, which is not needed at run time.
    crossCheck =
        new CrossCheck(classPath, request.compilation().lombok() != null || !request.ofBuild());
  }

  /** Judges sources until no other thread has left one. */
  void judge() throws IOException {
    for (Source source = unjudged.poll(); source != null; source = unjudged.poll()) {
      entries.put(source.path(), judge(source));
      if (need(source) != Need.NOTHING) {
        doubts = true;
      }
    }
  }

  /** Whether a source that has to be compiled has turned up so far. */
  boolean doubts() {
    return doubts;
  }

  Need need(Source source) {
    Entry entry = entries.get(source.path());
    if (entry == null || (shipped.namesOf(source).isEmpty() && !source.declaresType())) {
      return Need.NOTHING;
    }
    return switch (entry.grade) {
      case FITS, LACKS_LOCALS, CROWDED -> {
        if (entry.grade == Grade.CROWDED && !entry.proven) {
          yield Need.COMPILE;
        }
        // A build that compiles can afford to be sure of the classes that it left untouched.
        boolean unsure = !entry.proven && request.compiledSince() > 0;
        yield unsure || dependencyChanged ? Need.TRY_TO_COMPILE : Need.NOTHING;
      }
      case REWRITTEN -> Need.TRY_TO_COMPILE;
      case DIFFERS -> entry.proven ? Need.TRY_TO_COMPILE : Need.COMPILE;
      case STRIPPED -> Need.COMPILE;
    };
  }

  /** Whether the source's classes have this grade. */
  boolean is(Source source, Grade grade) {
    Entry entry = entries.get(source.path());
    return entry != null && entry.grade == grade;
  }

  /** Learns from a source's new classes whether the shipped ones were right after all. */
  void compiled(Source source, ClassIndex overlay) {
    Entry entry = Objects.requireNonNull(entries.get(source.path()));
    if (!shipped.namesOf(source).isEmpty() && fingerprint(source, overlay) == entry.classes) {
      entries.put(source.path(), entry.with(Grade.FITS, true));
    } else if (!entry.proven && request.compiledSince() > 0 && entry.grade != Grade.REWRITTEN) {
      entries.put(source.path(), entry.with(Grade.DIFFERS, false));
    }
  }

  /** Records what was learnt, and tells whether a build that compiles would have learnt no more. */
  boolean record() {
    file.write(new Recorded(new HashMap<>(entries)));
    boolean proven = true;
    for (Entry entry : entries.values()) {
      proven &= entry.proven || (entry.grade != Grade.FITS && entry.grade != Grade.LACKS_LOCALS);
    }
    return proven || request.compiledSince() > 0;
  }

  @Override
  public void close() throws IOException {
    classPath.close();
  }

  private Entry judge(Source source) throws IOException {
    Entry entry =
        new Entry(source.fingerprint(), fingerprint(source, shipped), Grade.DIFFERS, false);
    List<byte[]> classes = new ArrayList<>();
    long oldest = Long.MAX_VALUE;
    long newest = 0;
    boolean packed = false;
    for (String name : shipped.namesOf(source)) {
      classes.add(shipped.file(name).bytes());
      long time = shipped.file(name).file().lastModified();
      oldest = Math.min(oldest, time);
      newest = Math.max(newest, time);
      packed |= shipped.file(name).isInJar();
    }
    if (classes.isEmpty()) {
      return entry;
    }
    boolean justCompiled =
        request.compiledSince() > 0
            && oldest >= request.compiledSince()
            && newest <= System.currentTimeMillis();
    Entry known = earlier.get(source.path());
    if (known != null && known.classes == entry.classes) {
      if (!justCompiled) {
        return known.source == entry.source ? known : entry;
      } else if (known.source == entry.source && known.grade != Grade.DIFFERS) {
        return known.with(known.grade, true);
      }
    }
    if (packed && !request.ofBuild()) {
      // A jar's time is that of a download or a copy, and its class path is seldom at hand.
      Grade grade = crossCheck.compare(source.text(), classes).grade();
      return entry.with(grade, grade == Grade.CROWDED);
    }
    if (!justCompiled && new File(source.path()).lastModified() > newest) {
      return entry;
    }
    return entry.with(crossCheck.compare(source.text(), classes).grade(), justCompiled);
  }

  private static long fingerprint(Source source, ClassIndex index) {
    Fingerprint fingerprint = new Fingerprint();
    for (String name : index.namesOf(source)) {
      fingerprint.add(index.file(name).bytes());
    }
    return fingerprint.value();
  }
}
