package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.objects.ConcurrentMaps;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;

/** Reports an update of a concurrent map that another thread can come in the middle of. */
public final class NonAtomicMapUpdate implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls()) {
      if (call.name().equals("put") && ConcurrentMaps.isOnOne(unit.program(), call)) {
        checkPut(unit, call);
      } else if (call.name().equals("putIfAbsent")
          && ConcurrentMaps.isOnOne(unit.program(), call)) {
        checkOffer(unit, call);
      }
    }
  }

  private static void checkPut(Unit unit, Call put) {
    Program program = unit.program();
    Call read = MapUpdates.readBehind(program, put);
    if (read == null || MapWriters.isAlone(program, put)) {
      return;
    }
    LostUpdate update = new LostUpdate(program, read, put);
    String loss = update.loss();
    String map = ReceiverNames.nameOf(put);
    unit.report(
            put,
            map,
            "Another thread can change '%s' between %s and put%s"
                .formatted(map, read.name(), loss == null ? "" : ", so " + loss),
            "Use computeIfAbsent, putIfAbsent, merge or compute, which do both steps at once.")
        .related(read)
        .restsOn(
            Evidence.shownIf(
                loss != null || (unit.settings().has(Option.THOROUGH) && !update.isMemo()),
                "nothing shows that it matters which thread's value is kept"))
        .restsOn(MapWriters.secondThread(program, put));
  }

  private static void checkOffer(Unit unit, Call offer) {
    Program program = unit.program();
    Step use = MapUpdates.useOfLoser(program, offer);
    if (use != null && !MapWriters.isAlone(program, offer)) {
      String map = ReceiverNames.nameOf(offer);
      unit.report(
              offer,
              map,
              "The object offered to '" + map + "' is used even if putIfAbsent kept another",
              "What is done to it is then lost. Use computeIfAbsent, or go on with the value"
                  + " that putIfAbsent returns, if any.")
          .related(use)
          .restsOn(
              Evidence.shownIf(
                  !isFilledCopy(offer, use),
                  "the object is filled first and only returned, as a cache's equal copy is"))
          .restsOn(MapWriters.secondThread(program, offer));
    }
  }

  private static boolean isFilledCopy(Call offer, Step use) {
    return use.kind() == Step.Kind.RETURN
        && offer.body().calls().stream()
            .anyMatch(
                call ->
                    call.index() < offer.index()
                        && call.hasReceiver()
                        && call.receiver().equals(offer.argument(1)));
  }
}
