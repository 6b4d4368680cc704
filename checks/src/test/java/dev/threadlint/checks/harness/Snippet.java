package dev.threadlint.checks.harness;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.classfile.ClassPath;
import dev.threadlint.checks.model.Models;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;

/** Asks an analysis about compiled code, with no rule in between. */
public final class Snippet {
  private Snippet() {}

  /** The answer at each call of a method of this name, in the order of their lines. */
  public static <T> List<T> answers(
      String code, String methodName, BiFunction<Program, Call, T> question) {
    try (Build build = new Build(List.of())) {
      build.compile(Project.sources(code));
      ClassPath path =
          new ClassPath(List.of(build.classes()), build.classPath(), Runtime.version().feature());
      try (Program program = new Program(path, List.of(), Models.load(List.of()))) {
        List<Call> calls = new ArrayList<>();
        for (String type : program.moduleClasses()) {
          for (MethodInfo method : Objects.requireNonNull(program.type(type)).methods()) {
            Body body = method.body();
            for (Body each : body == null ? List.<Body>of() : body.withLambdas()) {
              calls.addAll(each.calls());
            }
          }
        }
        return calls.stream()
            .filter(call -> call.name().equals(methodName))
            .sorted(Comparator.comparingInt(Call::line))
            .map(call -> question.apply(program, call))
            .toList();
      }
    }
  }
}
