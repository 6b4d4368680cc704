package dev.threadlint.checks.program;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.classfile.ClassPath;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.Project;
import dev.threadlint.checks.model.Models;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The fact here is which methods a method can reach, in call graphs that only the test knows. */
class SummariesTest {
  private static final int SIZE = 3000;

  private static Build build;
  private static Program program;
  private static List<Body> bodies;

  @BeforeAll
  static void compileEmptyMethods() {
    build = new Build(List.of());
    build.compile(
        Project.sources(
            IntStream.range(0, SIZE)
                .mapToObj(i -> "default void method" + i + "() {}")
                .collect(Collectors.joining("\n", "interface Graph {\n", "}"))));
    program =
        new Program(
            new ClassPath(List.of(build.classes()), List.of(), 17),
            List.of(),
            Models.load(List.of()));
    bodies = program.type("shop/Graph").methods().stream().map(MethodInfo::body).toList();
  }

  @AfterAll
  static void close() {
    program.close();
    build.close();
  }

  @Test
  void equalsANaiveFixedPointInAnyOrderOfQuestions() {
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed);
      List<Body> methods = new ArrayList<>(bodies.subList(0, 1 + random.nextInt(120)));
      Map<Body, List<Body>> callees = randomGraph(methods, random);
      Map<Body, Set<Body>> expected = naive(callees);
      Summaries<Set<Body>> reach = reach(callees);

      Collections.shuffle(methods, random);

      for (Body method : methods) {
        assertWithMessage("seed %s, %s", seed, method)
            .that(reach.of(method).equals(expected.get(method)))
            .isTrue();
      }
    }
  }

  @Test
  void aLongCycleTakesLittleStackAndFewEvaluations() {
    Map<Body, Body> next = new HashMap<>();
    for (int i = 0; i < SIZE; i++) {
      next.put(bodies.get(i), bodies.get((i + 1) % SIZE));
    }
    Body marked = bodies.get(SIZE / 2);
    List<Integer> depths = new ArrayList<>();
    AtomicReference<Summaries<Boolean>> table = new AtomicReference<>();
    AtomicInteger depth = new AtomicInteger();
    table.set(
        new Summaries<>(
            false,
            body -> {
              depths.add(depth.incrementAndGet());
              boolean reaches = table.get().of(next.get(body)) || body.equals(marked);
              depth.decrementAndGet();
              return reaches;
            },
            Boolean::logicalOr));

    assertThat(bodies.stream().allMatch(table.get()::of)).isTrue();
    assertThat(Collections.max(depths)).isAtMost(100);
    assertThat(depths.size()).isAtMost(3 * SIZE);
  }

  /** Mostly one long chain, so that questions nest deeply, with jumps that make cycles. */
  private static Map<Body, List<Body>> randomGraph(List<Body> methods, Random random) {
    Map<Body, List<Body>> callees = new LinkedHashMap<>();
    for (int i = 0; i < methods.size(); i++) {
      List<Body> called = new ArrayList<>();
      if (i + 1 < methods.size() && random.nextInt(50) > 0) {
        called.add(methods.get(i + 1));
      }
      while (random.nextInt(8) == 0) {
        called.add(random.nextInt(called.size() + 1), methods.get(random.nextInt(methods.size())));
      }
      callees.put(methods.get(i), called);
    }
    return callees;
  }

  private static Summaries<Set<Body>> reach(Map<Body, List<Body>> callees) {
    AtomicReference<Summaries<Set<Body>>> table = new AtomicReference<>();
    table.set(Summaries.ofSets(body -> step(callees.get(body), table.get()::of)));
    return table.get();
  }

  private static Map<Body, Set<Body>> naive(Map<Body, List<Body>> callees) {
    Map<Body, Set<Body>> known = new HashMap<>();
    callees.keySet().forEach(body -> known.put(body, new HashSet<>()));
    List<Body> lastFirst = com.google.common.collect.Lists.reverse(List.copyOf(callees.keySet()));
    boolean changed = true;
    while (changed) {
      changed = false;
      for (Body body : lastFirst) {
        changed |= known.get(body).addAll(step(callees.get(body), known::get));
      }
    }
    return known;
  }

  private static Set<Body> step(List<Body> called, Function<Body, Set<Body>> known) {
    Set<Body> reached = new HashSet<>(called);
    called.forEach(callee -> reached.addAll(known.apply(callee)));
    return reached;
  }
}
