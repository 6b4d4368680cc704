package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Names;
import java.util.Objects;

/** Names what a call makes, for messages and subjects. */
final class PoolNames {
  private PoolNames() {}

  /** What a call makes, as a message names it; an anonymous class goes by its superclass. */
  static String of(Call call) {
    if (!Names.isAnonymous(call.target().owner()) || !call.isNew()) {
      return call.target().display();
    }
    ClassInfo type = call.body().anonymousClass(call);
    return "new " + Names.simple(Objects.requireNonNull(Objects.requireNonNull(type).superName()));
  }
}
