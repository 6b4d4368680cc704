package dev.threadlint.checks.analysis.spring;

import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the propagation with which a transaction template or runner runs its callback. */
public final class Templates {
  /** By the numbers that Spring's {@code TransactionDefinition} gives them. */
  private static final List<String> NUMBERED =
      List.of(
          "REQUIRED", "SUPPORTS", "MANDATORY", "REQUIRES_NEW", "NOT_SUPPORTED", "NEVER", "NESTED");

  /** By the names of Quarkus's semantics, and by the labels of the models. */
  private static final Map<String, String> NAMED =
      Map.of(
          "JOIN_EXISTING", "REQUIRED",
          "SUSPEND_EXISTING", "NOT_SUPPORTED",
          "new", "REQUIRES_NEW",
          "none", "NOT_SUPPORTED");

  private final Program program;
  private final Values values;
  private final Map<Call, List<Transaction>> asked = new HashMap<>();

  private Templates(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  public static Templates of(Program program) {
    return program.analysis(Templates.class, Templates::new);
  }

  /** Whether a call runs its callback in a transaction. */
  public boolean opens(Call call) {
    return program.is(call, Role.TRANSACTIONAL)
        && askedBy(call).stream().anyMatch(Transaction::isActive);
  }

  /** Whether what the callback of a template's call writes is committed by the call's caller. */
  public boolean joins(Call execution) {
    return askedBy(execution).stream().allMatch(Transaction::commitsWithCaller);
  }

  /** Each propagation that the template is given somewhere. */
  private List<Transaction> askedBy(Call execution) {
    return asked.computeIfAbsent(
        execution,
        absent -> {
          List<String> given = new ArrayList<>();
          addChosen(execution, new HashSet<>(), given);
          if (given.isEmpty() && execution.hasReceiver()) {
            addSet(execution, given);
          }
          return (given.isEmpty() ? List.of("REQUIRED") : given)
              .stream().map(propagation -> new Transaction(propagation, "", false)).toList();
        });
  }

  /** As in {@code requiringNew().timeout(5).run(task)}. */
  private void addChosen(Call call, Set<Call> seen, List<String> given) {
    String label = program.roles(call).label(Role.TRANSACTION_BOUNDARY);
    if (NAMED.containsKey(label)) {
      given.add(NAMED.get(label));
    } else if (label.equals("propagation")) {
      addNamed(call.argument(0), given);
    } else if (call.hasReceiver() && seen.add(call)) {
      for (Value origin : values.origins(call.receiver())) {
        if (origin instanceof Value.Result result) {
          addChosen(result.call(), seen, given);
        }
      }
    }
  }

  /** By a setter, in a method that makes the template, keeps it or uses it. */
  private void addSet(Call execution, List<String> given) {
    MethodInfo user = execution.body().method();
    Value template = execution.receiver();
    Set<MethodInfo> makers = new LinkedHashSet<>(List.of(user));
    List<Value> objects = new ArrayList<>(values.origins(template));
    for (Value origin : objects) {
      if (origin instanceof Value.Result made) {
        makers.add(made.call().body().method());
      }
    }
    if (template instanceof Value.Field field) {
      Use.ofField(program, field).forEach(use -> makers.add(use.step().body().method()));
      values.writes(field).forEach(write -> makers.add(write.body().method()));
      if (!values.alwaysFrom(field, Call::isNew)) {
        for (MethodInfo bean : new Wiring(program, user.owner().name()).candidatesFor(field)) {
          makers.add(bean);
          Body body = bean.body();
          for (Step returned : body == null ? List.<Step>of() : body.steps(Step.Kind.RETURN)) {
            objects.addAll(values.origins(returned.value()));
          }
        }
      }
    }
    for (MethodInfo maker : makers) {
      Body body = maker.body();
      for (Body part : body == null ? List.<Body>of() : body.withLambdas()) {
        for (Call call : part.calls()) {
          if (program.roles(call).label(Role.TRANSACTION_BOUNDARY).equals("propagation")
              && mayBeAmong(call.receiver(), objects)) {
            addNamed(call.argument(0), given);
          }
        }
      }
    }
  }

  /** A definition that is no template itself may be what one is made from. */
  private boolean mayBeAmong(Value configured, List<Value> templates) {
    List<Value> origins = values.origins(configured);
    if (!values.alwaysFrom(configured, Call::isNew) || !Collections.disjoint(origins, templates)) {
      return true;
    }
    return templates.stream()
        .anyMatch(
            template ->
                Values.derives(
                    template, part -> !Collections.disjoint(origins, values.origins(part))));
  }

  /** One that cannot be read counts as a new transaction, which is what most code sets. */
  private void addNamed(Value propagation, List<String> given) {
    for (Value option : propagation.alternatives()) {
      String name = nameOf(option);
      given.add(NUMBERED.contains(name) ? name : NAMED.getOrDefault(name, "REQUIRES_NEW"));
    }
  }

  /** Of a number, a constant's name in a string, a library's constant, or its {@code value()}. */
  private String nameOf(Value propagation) {
    Long number = values.number(propagation);
    if (number != null && number >= 0 && number < NUMBERED.size()) {
      return NUMBERED.get(number.intValue());
    } else if (propagation instanceof Value.Constant text) {
      return String.valueOf(text.value()).replace("PROPAGATION_", "");
    } else if (propagation instanceof Value.Result result && result.call().hasReceiver()) {
      return nameOf(result.call().receiver());
    }
    return propagation instanceof Value.Field constant && !program.isOwn(constant.owner())
        ? constant.name()
        : "";
  }
}
