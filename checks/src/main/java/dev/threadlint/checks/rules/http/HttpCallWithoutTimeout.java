package dev.threadlint.checks.rules.http;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import java.util.HashSet;
import java.util.Set;

/** Reports HTTP requests that may wait for ever. */
public final class HttpCallWithoutTimeout implements Rule {
  @Override
  public void check(Unit unit) {
    Set<Value> connections = new HashSet<>();
    for (Call call : unit.calls()) {
      String setting = HttpTimeouts.of(unit.program()).missingSetting(call);
      // A connection makes one request, however many of its methods are called.
      if (setting != null
          && (!call.target().owner().endsWith("Connection") || connections.add(call.receiver()))) {
        String request = call.target().display();
        unit.report(
                call,
                request,
                request + " has no " + setting,
                "A server that never answers holds the caller for good. Set a connect timeout and a "
                    + setting
                    + ".")
            .restsOn(HttpTimeouts.of(unit.program()).isRemote(call));
      }
    }
  }
}
