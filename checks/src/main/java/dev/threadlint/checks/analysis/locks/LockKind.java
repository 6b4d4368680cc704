package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.exits.Resource.Action;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Roles;

/** The two kinds of things that code acquires and releases by calling methods. */
enum LockKind {
  LOCK(Role.LOCK_ACQUIRE, Role.LOCK_TRY, Role.LOCK_RELEASE),
  PERMIT(Role.PERMIT_ACQUIRE, Role.PERMIT_TRY, Role.PERMIT_RELEASE);

  private final Role acquire;
  private final Role attempt;
  private final Role release;

  LockKind(Role acquire, Role attempt, Role release) {
    this.acquire = acquire;
    this.attempt = attempt;
    this.release = release;
  }

  /** What a method with these roles does to its receiver. */
  Action actionOf(Roles roles) {
    if (roles.has(attempt)) {
      return Action.TRY;
    } else if (roles.has(acquire)) {
      return Action.ACQUIRE;
    } else if (roles.has(release)) {
      return Action.RELEASE;
    }
    return this == LOCK && roles.has(Role.LOCK_HELD_TEST) ? Action.TEST : Action.NONE;
  }
}
