package dev.threadlint.checks.rules.state;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells whether two expressions name one lock, through getters, views and final aliases. */
final class LockIdentity {
  private static final int MAX_ALIASES = 4;

  private LockIdentity() {}

  /** Whether a held lock may be the wanted one. */
  static boolean same(Program program, Value held, Value wanted) {
    Values values = Values.of(program);
    String key = values.key(plain(program, wanted, 0));
    return values.key(plain(program, held, 0)).equals(key)
        || held.alternatives().stream()
            .anyMatch(option -> values.key(plain(program, option, 0)).equals(key));
  }

  /** What a method with no parameters returns, as a field whose name ends in brackets. */
  static Value.Field resultOf(@Nullable Value receiver, MethodRef getter) {
    return new Value.Field(receiver, getter.owner(), getter.name() + "()", getter.returnType());
  }

  /** The method of this name with no parameters that a type has, or null. */
  static @Nullable MethodInfo getter(Program program, String type, String name) {
    for (String parent : program.supertypes(type)) {
      ClassInfo info = program.type(parent);
      for (MethodInfo method : info == null ? List.<MethodInfo>of() : info.methods(name)) {
        if (method.ref().descriptor().startsWith("()")) {
          return method;
        }
      }
    }
    return null;
  }

  /** A value that is {@code this} of some member's class, as code that has the object names it. */
  static Value on(@Nullable Value object, Value value) {
    if (value instanceof Value.Field field && field.base() != null) {
      return new Value.Field(on(object, field.base()), field.owner(), field.name(), field.type());
    }
    return object != null && value instanceof Value.This self && !self.outer() ? object : value;
  }

  private static Value plain(Program program, Value written, int depth) {
    Value value = Values.of(program).simplify(written);
    Call call = Values.callOf(value);
    if (call != null && !call.isNew() && call.arguments().isEmpty()) {
      value = resultOf(call.hasReceiver() ? call.receiver() : null, call.target());
    }
    if (value instanceof Value.ClassLiteral literal) {
      return new Value.ClassLiteral(Names.simple(literal.named()));
    }
    if (!(value instanceof Value.Field field)) {
      return value;
    }
    Value alias = depth < MAX_ALIASES ? aliasOf(program, field) : null;
    if (alias != null) {
      return plain(program, on(field.base(), alias), depth + 1);
    }
    return field.base() == null
        ? field
        : new Value.Field(
            plain(program, field.base(), depth), field.owner(), field.name(), field.type());
  }

  /** What a final field, a getter or a view stands for, in the terms of its own class; or null. */
  private static @Nullable Value aliasOf(Program program, Value.Field field) {
    List<Step> sources = List.of();
    if (field.name().endsWith("()")) {
      MethodInfo method = getter(program, field.owner(), field.name().replace("()", ""));
      if (method != null && program.library().roles(method.ref()).has(Role.LOCK_VIEW)) {
        return new Value.This(field.owner(), false);
      }
      Body code = method == null || !program.isOwn(method.owner().name()) ? null : method.body();
      sources = code == null ? sources : code.steps(Step.Kind.RETURN);
    } else if (program.isOwn(field.owner())) {
      FieldInfo declared = program.field(field);
      sources = declared != null && declared.isFinal() ? Values.of(program).writes(field) : sources;
    }
    Value source = null;
    for (Step step : sources) {
      Call view = Values.callOf(step.value());
      Value value =
          view != null && program.is(view, Role.LOCK_VIEW) ? view.receiver() : step.value();
      Value root = Values.root(value);
      if (!Values.isPath(value)
          || root instanceof Value.Parameter
          || root instanceof Value.Constant
          || (source != null && !source.equals(value))) {
        return null;
      }
      source = value;
    }
    return source;
  }
}
