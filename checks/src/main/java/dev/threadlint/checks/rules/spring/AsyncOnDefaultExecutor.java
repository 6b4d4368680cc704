package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import java.util.List;

/** Reports Spring's {@code @Async} where it names no executor. */
public final class AsyncOnDefaultExecutor implements Rule {
  private static final String ASYNC = "org/springframework/scheduling/annotation/Async";

  @Override
  public void check(Unit unit) {
    for (ClassInfo type : unit.classes()) {

      if (namesNone(type.annotations()) && !takesName(type)) {
        report(unit, new Place.AtType(type), Names.simple(type.name()));
      }
      for (MethodInfo method : type.methods()) {
        if (namesNone(method.annotations())) {
          report(unit, new Place.AtMethod(method), method.name());
        }
      }
    }
  }

  /** A composed annotation may leave the name to its users. */
  private static boolean takesName(ClassInfo annotationType) {
    return annotationType.methods().stream()
        .flatMap(element -> element.annotations().stream())
        .anyMatch(alias -> alias.all("annotation").contains(ASYNC));
  }

  private static void report(Unit unit, Place declaration, String name) {
    unit.report(
        new Place.AtAnnotation(declaration, ASYNC),
        name,
        "@Async on '" + name + "' names no executor",
        "The default executor is shared, and has no limit unless it is given one. Define a"
            + " bounded pool for this work, and name it in the annotation.");
  }

  private static boolean namesNone(List<Annotation> annotations) {
    for (Annotation annotation : annotations) {
      if (annotation.type().equals(ASYNC) && annotation.text("value", "").isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
