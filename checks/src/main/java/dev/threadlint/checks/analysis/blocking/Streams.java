package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Signatures;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.Variable;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is behind a stream, reader, writer, socket or channel. */
final class Streams {
  private static final int MAX_DEPTH = 8;
  private static final Origin MEMORY = new Origin(null, null);
  private static final Origin UNKNOWN = new Origin(Block.STREAM, null);

  private final Program program;
  private final Values values;
  private final Map<List<Object>, Origin> fields = new HashMap<>();

  /**
   * What is behind a stream.
   *
   * @param kind null if it is in memory
   * @param holder the parameter or field, or {@code this}, that the code got it from
   */
  record Origin(@Nullable Block kind, @Nullable Value holder) {}

  Streams(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  /** Whether a type is a stream, or a class that acts as one around a stream of its own. */
  boolean isStream(String type) {
    return type.length() > 1
        && (program.library().roles(type).has(Role.STREAM)
            || program.isSubtype(type, "java/io/Flushable"));
  }

  /** Whether a class implements {@code DataOutput} or the like with no stream in it to write to. */
  private boolean isBuffer(String type) {
    ClassInfo info = isStream(type) && !program.isJdk(type) ? program.type(type) : null;
    if (info == null || info.isAbstract() || program.isSubtype(type, "java/lang/AutoCloseable")) {
      return false;
    }
    for (String name : program.supertypes(type)) {
      ClassInfo part = program.type(name);
      if (part == null || part.fields().stream().anyMatch(field -> isStream(field.type()))) {
        return false;
      }
    }
    return !program.isSubtype(type, "java/io/Flushable");
  }

  Origin origin(Value stream) {
    return origin(stream, 0);
  }

  private Origin origin(Value stream, int depth) {
    if (depth > MAX_DEPTH) {
      return UNKNOWN;
    }
    Value value = values.simplify(stream);
    if (value instanceof Value.Either either) {
      return common(either.alternatives(), depth);
    }
    if (value instanceof Value.Field field && field.owner().equals("java/lang/System")) {
      return field.name().equals("in") ? new Origin(Block.PROCESS, null) : MEMORY;
    }
    if (isBuffer(value.type())) {
      return MEMORY;
    }
    Origin declared = byRoles(program.library().roles(value.type()));
    if (value instanceof Value.Result result) {
      Origin modelled = byRoles(program.roles(result.call()));
      return ofCall(result.call(), modelled.kind == Block.STREAM ? declared : modelled, depth);
    }
    Block kind = declared.kind;
    if (kind == Block.STREAM && value instanceof Value.Field) {
      kind = stored(value, depth).kind;
    }
    return new Origin(kind, value instanceof Value.Opaque ? null : value);
  }

  /**
   * A field that is wrapped anew in many places, as in {@code in = new Zip(in)}, recurs in each.
   */
  private Origin stored(Value field, int depth) {
    List<Object> key = List.of(field, depth);
    Origin origin = fields.get(key);
    if (origin == null) {
      origin = common(values.sources(field), depth);
      fields.put(key, origin);
    }
    return origin;
  }

  private Origin ofCall(Call call, Origin known, int depth) {
    if (Urls.isOpenedBy(call)
        && (!Urls.isRemote(program, call.receiver()) || Urls.isListedResource(call))) {
      // Where the URL is a parameter, opening it has the effect that the caller decides on.
      return MEMORY;
    }
    List<Value> returned = known.kind == Block.STREAM ? values.sources(call.result()) : List.of();
    if (!returned.isEmpty()) {
      return asCallerSees(common(returned, depth), call, depth);
    }
    for (Value operand : call.operands()) {
      if (known.kind != null && isStream(operand.type())) {
        Origin wrapped = origin(operand, depth + 1);
        return known.kind == Block.STREAM ? wrapped : new Origin(known.kind, wrapped.holder);
      }
    }
    return known.kind == Block.STREAM && call.isNew() ? byDeclaredArgument(call, known) : known;
  }

  /** In {@code case StringReader text -> new BufferedReader(text)}, only the local has the type. */
  private Origin byDeclaredArgument(Call wrapper, Origin known) {
    for (int i = 0; i < wrapper.operands().size(); i++) {
      Variable local = wrapper.variable(i);
      List<String> types = local == null ? List.of() : Signatures.classesIn(local.signature());
      if (!types.isEmpty() && isStream(types.get(0))) {
        return byRoles(program.library().roles(types.get(0)));
      }
    }
    return known;
  }

  /** A factory that wraps its parameter gives whatever is behind this call's argument. */
  private Origin asCallerSees(Origin made, Call factory, int depth) {
    if (made.holder instanceof Value.Parameter parameter
        && !parameter.body().method().equals(factory.body().method())) {
      Origin given = origin(factory.argument(parameter.index()), depth + 1);
      return made.kind == Block.STREAM || given.kind == null
          ? given
          : new Origin(made.kind, given.holder);
    }
    return made;
  }

  /**
   * In memory if any option is; else a socket or file outweighs what is unknown, as its wrappers
   * are.
   */
  private Origin common(List<Value> options, int depth) {
    Origin common = null;
    for (Value option : options) {
      if (option.equals(Value.Constant.NULL)) {
        continue;
      }
      Origin origin = origin(option, depth + 1);
      if (common == null) {
        common = origin;
      } else if (origin.kind == null || common.kind == null) {
        return MEMORY;
      } else {
        common =
            new Origin(
                common.kind == Block.STREAM ? origin.kind : common.kind,
                Objects.equals(origin.holder, common.holder) ? common.holder : null);
      }
    }
    return common == null ? UNKNOWN : common;
  }

  private static Origin byRoles(Roles roles) {
    if (roles.has(Role.MEMORY_STREAM)) {
      return MEMORY;
    } else if (roles.has(Role.FILE_STREAM)) {
      return new Origin(Block.FILE, null);
    } else if (roles.has(Role.NETWORK_STREAM)) {
      return new Origin(Block.NETWORK, null);
    }
    return roles.has(Role.PROCESS_STREAM) ? new Origin(Block.PROCESS, null) : UNKNOWN;
  }
}
