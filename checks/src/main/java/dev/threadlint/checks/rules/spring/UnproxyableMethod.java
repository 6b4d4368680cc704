package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;

/** Reports {@code @Async} or {@code @Transactional} on a method that a proxy cannot apply it to. */
public final class UnproxyableMethod implements Rule {
  @Override
  public void check(Unit unit) {
    boolean woven = unit.settings().has(Option.ASPECTJ);
    for (ClassInfo type : unit.classes()) {
      for (MethodInfo method : type.methods()) {
        Unproxyable fault = Unproxyable.of(unit.program(), method, woven);
        if (fault != null) {
          report(unit, method, fault);
        }
      }
    }
  }

  private static void report(Unit unit, MethodInfo method, Unproxyable fault) {
    String named = "@" + fault.annotation() + " method '" + method.name() + "'";
    String message =
        switch (fault.cause()) {
          case PRIVATE -> named + " is private, so no proxy can advise it";
          case STATIC -> named + " is static, so no proxy can advise it";
          case FINAL -> named + " is final, so a class proxy cannot advise it";
          case RETURN_TYPE -> named + " returns neither void nor a Future";
        };
    String remedy =
        switch (fault.cause()) {
          case PRIVATE, STATIC ->
              "The annotation is ignored. Put it on a public instance method that other beans call.";
          case FINAL ->
              "It runs unadvised on the proxy object, whose fields are null. Remove 'final'.";
          case RETURN_TYPE ->
              "The call throws, or before Spring 6 gives null. Return a CompletableFuture, or"
                  + " nothing.";
        };
    unit.report(new Place.AtMethod(method), fault.annotation(), message, remedy);
  }
}
