package dev.threadlint.checks.engine;

import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Reads;
import dev.threadlint.checks.facts.classfile.CompiledClass;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Compares the {@link Dependencies} of an earlier run with the program as it is now. */
final class Staleness {
  private final Program program;
  private final Map<String, Long> fingerprints = new HashMap<>();
  private final Map<String, Set<String>> stillValid = new HashMap<>();

  Staleness(Program program) {
    this.program = program;
  }

  /** The classes whose findings may differ from the earlier run's. */
  Set<String> outdated(Dependencies earlier) {
    List<String> subjects = earlier.subjects();
    boolean sameBasis = earlier.basis().equals(basis());
    List<List<Integer>> dependants = new ArrayList<>();
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < subjects.size(); i++) {
      dependants.add(new ArrayList<>());
      if (!sameBasis || earlier.fingerprints().get(i) != fingerprint(subjects.get(i))) {
        open.add(i);
      }
    }
    for (int i = 0; i < subjects.size(); i++) {
      for (int read : earlier.edges().get(i)) {
        dependants.get(read).add(i);
      }
    }
    BitSet stale = new BitSet();
    while (!open.isEmpty()) {
      int next = open.pop();
      if (!stale.get(next)) {
        stale.set(next);
        open.addAll(dependants.get(next));
      }
    }
    Set<String> outdated = new TreeSet<>();
    for (int i = 0; i < subjects.size(); i++) {
      if (!stale.get(i)) {
        stillValid.put(
            subjects.get(i),
            earlier.edges().get(i).stream().map(subjects::get).collect(Collectors.toSet()));
      } else if (subjects.get(i).charAt(0) == Reads.FINDINGS) {
        outdated.add(subjects.get(i).substring(1));
      }
    }
    return outdated;
  }

  /** This run's dependencies, with the earlier ones that still hold. Only what findings need. */
  Dependencies current() {
    Map<String, Set<String>> graph = program.reads().graph();
    stillValid.forEach(
        (subject, read) -> graph.computeIfAbsent(subject, key -> new HashSet<>()).addAll(read));
    List<String> subjects = new ArrayList<>();
    Map<String, Integer> positions = new HashMap<>();
    Function<String, Integer> add =
        subject -> {
          subjects.add(subject);
          return subjects.size() - 1;
        };
    for (String subject : new TreeSet<>(graph.keySet())) {
      if (subject.charAt(0) == Reads.FINDINGS) {
        positions.computeIfAbsent(subject, add);
      }
    }
    List<Long> states = new ArrayList<>();
    List<List<Integer>> edges = new ArrayList<>();
    for (int i = 0; i < subjects.size(); i++) {
      List<Integer> read = new ArrayList<>();
      for (String subject : graph.getOrDefault(subjects.get(i), Set.of())) {
        if (!subject.startsWith("java/", 1)) {
          read.add(positions.computeIfAbsent(subject, add));
        }
      }
      edges.add(read);
      states.add(fingerprint(subjects.get(i)));
    }
    return new Dependencies(basis(), subjects, states, edges);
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
