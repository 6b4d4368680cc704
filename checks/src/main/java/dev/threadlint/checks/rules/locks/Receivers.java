package dev.threadlint.checks.rules.locks;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import dev.threadlint.checks.analysis.locks.LockUse;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.source.SourceFile;

/** Names locks, latches and maps as the code does, for messages and subjects. */
final class Receivers {
  private Receivers() {}

  /** What a call is made on: the field, or the local that holds what a call gave. */
  static String nameOf(Call call) {
    if (!(call.receiver() instanceof Value.Field)
        && SourceFile.pathOf(call).getLeaf() instanceof MethodInvocationTree invocation
        && invocation.getMethodSelect() instanceof MemberSelectTree select
        && select.getExpression() instanceof IdentifierTree local) {
      return local.getName().toString();
    }
    return Values.describe(call.receiver());
  }

  static String nameOf(TracedLock lock) {
    LockUse use = lock.use();
    if (!Values.isPath(use.lock())
        && use.source() != LockUse.Source.HELPER
        && use.view().isEmpty()) {
      for (Call call : lock.body().calls()) {
        if (lock.on(call).acquires()) {
          return nameOf(call);
        }
      }
    }
    return use.describe().replace("$lock", "@Locked").replace("$LOCK", "@Locked");
  }
}
