package dev.threadlint.cli;

import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.codehaus.plexus.util.cli.CommandLineUtils;

/**
 * Puts the words of a file in the place of {@code @file}. picocli's own way passes over a missing
 * file, reads in the platform's encoding, and takes the backslashes of a quoted path for escapes.
 */
final class ArgumentFiles {
  private ArgumentFiles() {}

  static List<String> expand(List<String> arguments, Path folder) throws AnalysisException {
    return expand(arguments, folder, List.of());
  }

  private static List<String> expand(List<String> arguments, Path folder, List<Path> reading)
      throws AnalysisException {
    List<String> words = new ArrayList<>();
    for (String argument : arguments) {
      if (argument.startsWith("@@")) {
        words.add(argument.substring(1));
      } else if (argument.startsWith("@")) {
        String name = argument.substring(1);
        Path file = folder.resolve(name).normalize();
        if (reading.contains(file)) {
          throw new AnalysisException("The argument file " + name + " includes itself.");
        }
        List<Path> deeper = new ArrayList<>(reading);
        deeper.add(file);
        words.addAll(expand(wordsOf(name, file), folder, deeper));
      } else {
        words.add(argument);
      }
    }
    return words;
  }

  private static List<String> wordsOf(String name, Path file) throws AnalysisException {
    List<String> words = new ArrayList<>();
    int number = 0;
    for (String written : lines(name, file)) {
      number++;
      String line = written.replaceAll("[\\h\uFEFF]", " ").replaceFirst("^ *#.*| #( .*)?$", "");
      try {
        words.addAll(List.of(CommandLineUtils.translateCommandline(line)));
      } catch (Exception e) {
        throw new AnalysisException(name + ":" + number + ": " + e.getMessage(), e);
      }
    }
    return words;
  }

  private static List<String> lines(String name, Path file) throws AnalysisException {
    try {
      return Files.readAllLines(file);
    } catch (NoSuchFileException e) {
      throw new AnalysisException("The argument file " + name + " does not exist.", e);
    } catch (CharacterCodingException e) {
      throw new AnalysisException("The argument file " + name + " is not UTF-8 text.", e);
    } catch (IOException e) {
      throw new AnalysisException("Cannot read the argument file " + name + ": " + e, e);
    }
  }
}
