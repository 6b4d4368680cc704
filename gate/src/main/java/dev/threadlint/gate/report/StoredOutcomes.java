package dev.threadlint.gate.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import dev.threadlint.gate.checkout.AtomicFile;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.files.Json;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The last outcomes of a module's source sets, kept beside its reports so that a command which
 * checks one of them can report all.
 */
public final class StoredOutcomes {
  private static final String SUFFIX = ".outcome";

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
    Path file = file(outcome.part().sourceSet());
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

  /** The outcome of each source set: the one given, or else the stored one. */
  public List<Outcome> complete(List<Outcome> checked) throws IOException {
    Map<String, Outcome> given = new HashMap<>();
    for (Outcome outcome : checked) {
      given.put(outcome.part().sourceSet(), outcome);
    }
    Set<String> names = sourceSets();
    names.addAll(given.keySet());
    List<Outcome> outcomes = new ArrayList<>();
    for (String name : names) {
      Outcome known = given.containsKey(name) ? given.get(name) : earlier(name);
      // Modules can share a build directory.
      if (known != null && known.part().pom().equals(checked.get(0).part().pom())) {
        outcomes.add(known);
      }
    }
    return outcomes;
  }

  /** Forgets all. */
  public void clear() throws IOException {
    for (String name : sourceSets()) {
      Files.deleteIfExists(file(name));
    }
  }

  private Set<String> sourceSets() {
    Set<String> names = new TreeSet<>();
    String[] files = folder.toFile().list();
    for (String file : files == null ? new String[0] : files) {
      if (file.endsWith(SUFFIX)) {
        names.add(file.substring(0, file.length() - SUFFIX.length()));
      }
    }
    return names;
  }

  /** A stored outcome, without the findings of files that were edited since. */
  private @Nullable Outcome earlier(String sourceSet) throws IOException {
    Stored stored = read(sourceSet);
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

  private @Nullable Stored read(String sourceSet) throws IOException {
    String text = text(file(sourceSet));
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
    Files.deleteIfExists(file(sourceSet));
    return null;
  }

  private String stamp(Outcome outcome, Map<String, String> files) {
    return Stamp.ofData(Arrays.asList(version, outcome, files)) + "\n";
  }

  private String checksum(String path) throws IOException {
    return Stamp.ofFiles(List.of(repository.root().resolve(path)));
  }

  private Path file(String sourceSet) {
    return folder.resolve(sourceSet + SUFFIX);
  }

  private static String text(Path file) throws IOException {
    return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
  }

  /** An outcome, and the checksum of each file that has a finding. */
  private record Stored(Outcome outcome, Map<String, String> files) {}
}
