package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Signatures;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the calls of a plain interface that a framework's proxy sends to another machine. */
final class RemoteProxies {
  private final Program program;
  private final boolean present;
  private @Nullable Set<String> injected;

  private RemoteProxies(Program program) {
    this.program = program;
    this.present = program.library().isPresent(Role.REMOTE_PROXY);
  }

  static RemoteProxies of(Program program) {
    return program.analysis(RemoteProxies.class, RemoteProxies::new);
  }

  /**
   * Whether a call waits for a remote service: its receiver is a proxy, or the module injects
   * proxies of its interface and nothing implements that.
   */
  boolean isRemote(Call call) {
    String service = call.target().owner();
    if (!present || program.isJdk(service) || !program.roles(call).isEmpty()) {
      return false;
    }
    MethodInfo method = program.resolve(call.target());
    if (method == null
        || !method.isAbstract()
        || !method.owner().isInterface()
        || program.library().isDeferred(call.target())) {
      return false;
    }
    return isProxy(call.receiver()) || (injected().contains(service) && !isImplemented(service));
  }

  private boolean isProxy(Value receiver) {
    Values values = Values.of(program);
    FieldInfo field =
        values.simplify(receiver) instanceof Value.Field read ? program.field(read) : null;
    return (field != null && injectsWaitingProxy(field.annotations()))
        || values.alwaysFrom(receiver, Role.REMOTE_PROXY);
  }

  private boolean isImplemented(String service) {
    for (String name : Implementations.of(program).subtypes(service)) {
      ClassInfo type = program.type(name);
      if (type != null && !type.isInterface()) {
        return true;
      }
    }
    return false;
  }

  /** The types of the fields, setters and bean methods that carry such an annotation. */
  private Set<String> injected() {
    if (injected == null) {
      injected = new HashSet<>();
      for (String name : program.moduleClasses()) {
        ClassInfo type = Objects.requireNonNull(program.type(name));
        for (FieldInfo field : type.fields()) {
          if (injectsWaitingProxy(field.annotations())) {
            injected.add(field.type());
          }
        }
        for (MethodInfo method : type.methods()) {
          if (injectsWaitingProxy(method.annotations())) {
            injected.addAll(method.ref().parameterTypes());
            injected.addAll(Signatures.classesIn(Signatures.result(method.signature())));
          }
        }
      }
    }
    return injected;
  }

  /** With {@code async = true} the proxy returns before the answer has come. */
  private boolean injectsWaitingProxy(List<Annotation> annotations) {
    Annotation found = program.library().find(annotations, Role.REMOTE_PROXY);
    return found != null && !found.text("async", "false").equals("true");
  }
}
