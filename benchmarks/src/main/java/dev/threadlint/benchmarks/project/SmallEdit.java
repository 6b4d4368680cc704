package dev.threadlint.benchmarks.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Adds a statement to one method, in a file that a concurrency gate has reason to read. */
public final class SmallEdit {
  private static final List<Pattern> BLOCKS =
      List.of(
          Pattern.compile("(?m)^\\h*synchronized\\h*\\(.*\\)\\s*\\{"),
          Pattern.compile("(?m)^\\h*try\\s*\\{"),
          Pattern.compile("(?m)^\\h*if\\h*\\(.*\\)\\s*\\{"));

  private SmallEdit() {}

  /** Edits the file with the most {@code synchronized} blocks, or else with the most branches. */
  public static void apply(Project project) throws IOException {
    for (Pattern block : BLOCKS) {
      Path busiest = null;
      long most = 0;
      for (Path source : project.sources()) {
        long count = block.matcher(Files.readString(source, ISO_8859_1)).results().count();
        if (count > most) {
          busiest = source;
          most = count;
        }
      }
      if (busiest != null) {
        String text = Files.readString(busiest, ISO_8859_1);
        Files.writeString(
            busiest, block.matcher(text).replaceFirst("$0 Thread.onSpinWait();"), ISO_8859_1);
        return;
      }
    }
    throw new IOException(project.name() + " has no block to add a statement to");
  }
}
