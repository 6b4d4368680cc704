package dev.threadlint.checks.engine;

import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Reads;
import dev.threadlint.checks.facts.classfile.CompiledClass;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.Base64;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Compares the {@link Dependencies} of an earlier run with the program as it is now. */
final class Staleness {
  /**
   * A file that rests on more results is analysed again after any change, which keeps this linear.
   */
  private static final int MAX_READS = 30_000;

  private final Program program;
  private final Map<String, Long> fingerprints = new HashMap<>();
  private final Map<String, List<String>> stillValid = new TreeMap<>();
  private final Map<String, Reads.Reader> analysed = new TreeMap<>();

  Staleness(Program program) {
    this.program = program;
  }

  /** Where to record what the source file of a class is analysed from. */
  Reads.Reader readerFor(String firstClass) {
    stillValid.remove(firstClass);
    return analysed.computeIfAbsent(firstClass, key -> new Reads.Reader());
  }

  /** The first classes of the sources whose findings may differ from the earlier run's. */
  Set<String> outdated(Dependencies earlier) {
    List<String> subjects = earlier.subjects();
    BitSet changed = new BitSet();
    boolean sameBasis = earlier.basis().equals(basis());
    for (int i = 0; i < subjects.size(); i++) {
      changed.set(i, !sameBasis || earlier.fingerprints().get(i) != fingerprint(subjects.get(i)));
    }
    Set<String> outdated = new TreeSet<>();
    earlier
        .files()
        .forEach(
            (name, encoded) -> {
              BitSet read = BitSet.valueOf(Base64.getDecoder().decode(encoded));
              if (read.isEmpty() || read.intersects(changed)) {
                outdated.add(name);
              } else {
                stillValid.put(name, read.stream().mapToObj(subjects::get).toList());
              }
            });
    return outdated;
  }

  /** This run's dependencies, with the earlier ones that still hold. */
  Dependencies current() {
    Map<String, List<String>> all = new TreeMap<>(stillValid);
    analysed.forEach(
        (name, reader) ->
            all.put(
                name,
                Objects.requireNonNullElse(
                    program.reads().subjectsOf(reader, MAX_READS), List.of())));
    Map<String, Integer> positions = new LinkedHashMap<>();
    Map<String, String> files = new TreeMap<>();
    all.forEach(
        (name, subjects) -> {
          BitSet read = new BitSet();
          for (String subject : subjects) {
            read.set(positions.computeIfAbsent(subject, key -> positions.size()));
          }
          files.put(name, Base64.getEncoder().encodeToString(read.toByteArray()));
        });
    List<String> subjects = List.copyOf(positions.keySet());
    return new Dependencies(
        basis(), subjects, subjects.stream().map(this::fingerprint).toList(), files);
  }

  private String basis() {
    StringBuilder basis = new StringBuilder(program.organisation());
    for (Role role : EnumSet.range(Role.ASYNC, Role.BEAN)) {
      basis.append(program.library().isPresent(role) ? '+' : '-');
    }
    return basis.toString();
  }

  private long fingerprint(String subject) {
    Long known = fingerprints.get(subject);
    if (known == null) {
      known = compute(subject.charAt(0), subject.substring(1));
      fingerprints.put(subject, known);
    }
    return known;
  }

  private long compute(char kind, String name) {
    long hash = 1;
    switch (kind) {
      case Reads.API -> {
        for (String parent : program.supertypes(name)) {
          boolean own =
              !parent.startsWith("java/") && program.type(parent) instanceof CompiledClass;
          hash = mix(hash, own ? apiOf(parent) : 0);
        }
      }
      case Reads.SUBTYPES -> {
        for (String subtype : Implementations.of(program).subtypes(name)) {
          hash = mix(mix(hash, subtype.hashCode()), fingerprint(Reads.API + subtype));
        }
      }
      case Reads.USERS -> {
        for (MethodInfo user : Mentions.of(program).find(name)) {
          hash = mix(hash, user.ref().hashCode());
        }
      }
      case Reads.MODULE -> {
        for (String type : program.moduleClasses()) {
          hash = mix(hash, fingerprint(Reads.CODE + type));
        }
      }
      default -> hash = program.type(name) instanceof CompiledClass type ? type.checksum() : 0;
    }
    return hash;
  }

  /** A library changes as a whole, so its checksum will do, and its members need not be read. */
  private long apiOf(String name) {
    CompiledClass type = (CompiledClass) Objects.requireNonNull(program.type(name));
    return program.isOwn(name) ? type.apiHash() : type.checksum();
  }

  private static long mix(long hash, long part) {
    return hash * 0x9E3779B97F4A7C15L + part;
  }
}
