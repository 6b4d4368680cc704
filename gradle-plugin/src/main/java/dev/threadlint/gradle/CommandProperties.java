package dev.threadlint.gradle;

import com.google.common.base.Splitter;
import dev.threadlint.gate.console.LogText;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.result.AnalysisException;
import java.util.List;
import java.util.Optional;
import org.gradle.api.InvalidUserDataException;
import org.gradle.api.provider.ProviderFactory;

/** The settings that come as {@code -Pthreadlint.name}, {@code -D} or from gradle.properties. */
record CommandProperties(ProviderFactory providers) {
  private static final String PREFIX = "threadlint.";

  /** As in Maven, {@code -D} is the usual way to try a setting, so it wins. */
  Optional<String> text(String name) {
    return Optional.ofNullable(
        providers
            .systemProperty(PREFIX + name)
            .orElse(providers.gradleProperty(PREFIX + name))
            .getOrNull());
  }

  /** A property with no value is on. */
  Optional<Boolean> isOn(String name) {
    Optional<String> text = text(name);
    try {
      return text.isEmpty()
          ? Optional.empty()
          : Optional.of(text.get().isEmpty() || Choices.isOn(PREFIX + name, text.get()));
    } catch (AnalysisException e) {
      throw new InvalidUserDataException(LogText.inert(String.valueOf(e.getMessage())));
    }
  }

  Optional<List<String>> list(String name) {
    return text(name).map(Splitter.on(',').trimResults().omitEmptyStrings()::splitToList);
  }
}
