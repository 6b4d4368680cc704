package dev.threadlint.gate.sources;

import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One run of the Java compiler in a module's build. Paths are absolute. */
public interface CompileStep {
  /** The folders that hold its sources. */
  List<Path> roots();

  /** The folder that annotation processors write sources to. */
  Path generatedRoot();

  /** Tells, by its path below a root, whether a source is given to the compiler. */
  Predicate<String> selection();

  /** The folder that it writes classes to. */
  Path output();

  /** In a multi-release build, the folder whose classes these replace on a later Java. */
  @Nullable Path base();

  /** The options that javac gets, apart from paths and debug information. */
  List<String> arguments();

  /** The encoding of the sources. */
  Charset encoding() throws AnalysisException;

  /** The encoding that a build names; the platform's if it names none. */
  static Charset encodingNamed(@Nullable String name) throws AnalysisException {
    try {
      return name == null ? Charset.defaultCharset() : Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new AnalysisException("The source encoding '" + name + "' is unknown.", e);
    }
  }

  /** False for another compiler, such as Eclipse's. */
  boolean usesJavac();

  /** The JDK that compiles. */
  Jdk jdk() throws AnalysisException;

  /** Lombok's jar, if the compiler runs it. */
  @Nullable File lombok() throws AnalysisException;
}
