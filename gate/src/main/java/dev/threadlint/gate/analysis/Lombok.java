package dev.threadlint.gate.analysis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.threadlint.gate.request.Compilation;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;

/**
 * Supplies the project's own Lombok. It is the one annotation processor that must run again, as it
 * changes the trees; what the others generate is already among the classes.
 */
final class Lombok {
  private static final String PROCESSOR =
      "lombok.launch.AnnotationProcessorHider$AnnotationProcessor";

  private final Map<String, ClassLoader> loaders = new HashMap<>();

  /** A new processor, or null if Lombok would leave these sources alone. It is slow to start. */
  @Nullable Processor processorFor(Compilation compilation, List<Source> sources)
      throws IOException, AnalysisException {
    String jar = compilation.lombok();
    if (jar == null
        || !(sources.stream().anyMatch(Lombok::isMentionedIn) || changesEveryClass(compilation))) {
      return null;
    }
    ClassLoader loader = loaders.get(jar);
    if (loader == null) {
      // Its parent sees javac but none of our own libraries.
      URL[] path = {new File(jar).toURI().toURL()};
      loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
      loaders.put(jar, loader);
    }
    try {
      return loader.loadClass(PROCESSOR).asSubclass(Processor.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new AnalysisException("Cannot start Lombok from " + jar + ": " + Failures.trace(e), e);
    }
  }

  private static boolean isMentionedIn(Source source) {
    return source.text().contains("lombok");
  }

  /** Field defaults are the one setting that needs no annotation. */
  private static boolean changesEveryClass(Compilation compilation) throws IOException {
    for (String config : compilation.lombokConfigs()) {
      String text = Files.readString(Path.of(config), ISO_8859_1).toLowerCase(Locale.ROOT);
      if (text.contains("fielddefaults.default")) {
        return true;
      }
    }
    return false;
  }
}
