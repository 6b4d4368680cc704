package dev.threadlint.gate.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import dev.threadlint.gate.checkout.AtomicFile;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.files.Json;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The last outcomes of a module's main and test sources, kept beside its reports so that a command
 * which checks one of them can report both.
 */
public final class StoredOutcomes {
  private final Path folder;
  private final String version;
  private final Repository repository;

  /** Those below a build directory. What another version of threadlint stored is not read. */
  public StoredOutcomes(Path buildDirectory, String version, Repository repository) {
    this.folder = ReportFolder.below(buildDirectory);
    this.version = version;
    this.repository = repository;
  }

  /** Replaces the outcome of the same sources. */
  public void store(Outcome outcome) throws IOException {
    Path file = file(outcome.part().scope());
    if (outcome.isEmpty()) {
      Files.deleteIfExists(file);
      return;
    }
    Map<String, String> files = new TreeMap<>();
    for (JudgedFinding finding : outcome.findings()) {
      String path = finding.place().path();
      if (!files.containsKey(path)) {
        files.put(path, checksum(path));
      }
    }
    // Only a first line that differs is worth the start of the JSON library.
    String stamp = stamp(outcome, files);
    if (!text(file).startsWith(stamp)) {
      Files.createDirectories(folder);
      String json = Json.write(new Stored(outcome, files));
      AtomicFile.write(file, (stamp + json).getBytes(UTF_8));
    }
  }

  /** The outcomes of main and test sources: those given, or else the stored ones. */
  public List<Outcome> complete(List<Outcome> checked) throws IOException {
    List<Outcome> outcomes = new ArrayList<>();
    for (Scope scope : Scope.values()) {
      Outcome known = null;
      for (Outcome outcome : checked) {
        known = outcome.part().scope() == scope ? outcome : known;
      }
      known = known != null ? known : earlier(scope);
      // Modules can share a build directory.
      if (known != null && known.part().pom().equals(checked.get(0).part().pom())) {
        outcomes.add(known);
      }
    }
    return outcomes;
  }

  /** Forgets both. */
  public void clear() throws IOException {
    for (Scope scope : Scope.values()) {
      Files.deleteIfExists(file(scope));
    }
  }

  /** A stored outcome, without the findings of files that were edited since. */
  private @Nullable Outcome earlier(Scope scope) throws IOException {
    Stored stored = read(scope);
    if (stored == null) {
      return null;
    }
    List<String> edited = new ArrayList<>();
    for (Map.Entry<String, String> file : stored.files().entrySet()) {
      if (!file.getValue().equals(checksum(file.getKey()))) {
        edited.add(file.getKey());
      }
    }
    return edited.isEmpty() ? stored.outcome() : stored.outcome().withoutFindingsIn(edited);
  }

  private @Nullable Stored read(Scope scope) throws IOException {
    String text = text(file(scope));
    if (text.isEmpty()) {
      return null;
    }
    try {
      Stored stored = Json.read(text.substring(text.indexOf('\n') + 1), Stored.class);
      if (stored != null && text.startsWith(stamp(stored.outcome(), stored.files()))) {
        return stored;
      }
    } catch (JsonParseException damaged) {
      // It goes the way of one from another version.
    }
    Files.deleteIfExists(file(scope));
    return null;
  }

  private String stamp(Outcome outcome, Map<String, String> files) {
    return Stamp.ofData(Arrays.asList(version, outcome, files)) + "\n";
  }

  private String checksum(String path) throws IOException {
    return Stamp.ofFiles(List.of(repository.root().resolve(path)));
  }

  private Path file(Scope scope) {
    return folder.resolve(scope.name().toLowerCase(Locale.ROOT) + ".outcome");
  }

  private static String text(Path file) throws IOException {
    return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
  }

  /** An outcome, and the checksum of each file that has a finding. */
  private record Stored(Outcome outcome, Map<String, String> files) {}
}
