package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.MethodTable;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which methods may be a holder's accessors, such as {@code Tenants.set} or a facade over it: they
 * reach a modelled call on thread-bound state through a few short methods. This reads outlines
 * alone, so it rules most calls out cheaply.
 */
final class HolderMethods {
  /** How many methods may stand between a call and the state. */
  static final int DEPTH = 4;

  /** What a method may do, as bits. */
  static final int SETS = 1;

  static final int REMOVES = 2;
  static final int READS = 4;

  /** A method with more calls is an accessor only by those that the models name. */
  private static final int MAX_CALLS = 30;

  /** An interface with more is no strategy of a holder. */
  private static final int MAX_IMPLEMENTATIONS = 6;

  private static final Set<Role> SETTING =
      EnumSet.of(Role.THREAD_LOCAL_SET, Role.BINDS_CONTEXT, Role.BINDS_CONTEXT_KEY);
  private static final Set<Role> REMOVING =
      EnumSet.of(Role.THREAD_LOCAL_REMOVE, Role.CLEARS_CONTEXT, Role.CLEARS_CONTEXT_KEY);
  private static final Set<Role> READING = EnumSet.of(Role.THREAD_LOCAL_GET, Role.READS_CONTEXT);

  private final Program program;

  /** For each depth, the bits; negative until they are known. */
  private final MethodTable<byte[]> known;

  HolderMethods(Program program) {
    this.program = program;
    this.known = new MethodTable<>(program);
  }

  /** What the models say that a method does. */
  int modelled(MethodRef ref) {
    return within(ref, 0);
  }

  /** What a method may do, with at most {@code depth} methods in between. */
  int within(MethodRef ref, int depth) {
    byte[] bits = known.get(ref);
    if (bits == null) {
      Roles roles = program.library().roles(ref);
      bits = new byte[DEPTH + 1];
      Arrays.fill(bits, (byte) -1);
      bits[0] =
          (byte)
              ((roles.hasAny(SETTING) ? SETS : 0)
                  | (roles.hasAny(REMOVING) ? REMOVES : 0)
                  | (roles.hasAny(READING) ? READS : 0)
                  | onScopedValue(roles));
      if (bits[0] != 0 || !isReadable(ref, roles)) {
        Arrays.fill(bits, roles.has(Role.MANAGED_CONTEXT) ? 0 : bits[0]);
      }
      known.put(ref, bits);
    }
    if (bits[depth] < 0) {
      List<MethodInfo> methods = Implementations.of(program).of(ref);
      int found = 0;
      for (int i = 0; methods.size() <= MAX_IMPLEMENTATIONS && i < methods.size(); i++) {
        found |= inside(methods.get(i), depth - 1);
      }
      bits[depth] = (byte) found;
    }
    return bits[depth];
  }

  private static int onScopedValue(Roles roles) {
    return switch (roles.label(Role.SCOPED_VALUE)) {
      case "bind" -> SETS;
      case "read", "optional" -> READS;
      default -> 0;
    };
  }

  /** Whether a method or one of its lambdas may set or remove anything. */
  boolean mayChange(MethodInfo method) {
    return ((byCalls(method) | inside(method, 0)) & (SETS | REMOVES)) != 0;
  }

  /** Whether a method or one of its lambdas may read anything. */
  boolean mayRead(MethodInfo method) {
    return (byCalls(method) & READS) != 0;
  }

  private int byCalls(MethodInfo method) {
    int found = 0;
    for (MethodRef call : method.outline().calls()) {
      found |= within(call, DEPTH);
    }
    return found;
  }

  private int inside(MethodInfo method, int depth) {
    List<MethodRef> calls = method.outline().calls();
    int found = 0;
    boolean changesMap = false;
    for (MethodRef call : calls) {
      found |= within(call, calls.size() > MAX_CALLS ? 0 : depth);
    }
    for (int i = 0; (found & READS) != 0 && i < calls.size(); i++) {
      changesMap |= onMap(calls.get(i)) != 0 && keepsMap(method.owner());
    }
    return changesMap ? found | SETS | REMOVES : found;
  }

  /** Of a library: static methods, nested types, and the classes that have a thread local. */
  private boolean isReadable(MethodRef ref, Roles roles) {
    String owner = ref.owner();
    if (owner.startsWith("java/") || roles.has(Role.MANAGED_CONTEXT)) {
      return false;
    } else if (program.isOwn(owner)) {
      return true;
    }
    MethodInfo method = roles.isEmpty() ? program.resolve(ref) : null;
    return method != null
        && (method.isStatic()
            || hasThreadLocal(method.owner())
            || (!Names.topLevel(owner).equals(owner)
                && hasThreadLocal(program.type(Names.topLevel(owner)))));
  }

  private static boolean hasThreadLocal(@Nullable ClassInfo type) {
    for (FieldInfo field : type == null ? List.<FieldInfo>of() : type.fields()) {
      if (field.type().endsWith("ThreadLocal") && field.type().startsWith("java/")) {
        return true;
      }
    }
    return false;
  }

  /** What a method does to a map, as bits. */
  int onMap(MethodRef ref) {
    int bits =
        switch (ref.name()) {
          case "put", "putAll" -> SETS;
          case "remove", "clear" -> REMOVES;
          default -> 0;
        };
    return bits != 0 && program.isSubtype(ref.owner(), "java/util/Map") ? bits : 0;
  }

  /** Whether a class has a thread local and a way to empty it, as a holder of a map has. */
  boolean keepsMap(ClassInfo type) {
    for (MethodInfo method : hasThreadLocal(type) ? type.methods() : List.<MethodInfo>of()) {
      for (MethodRef call : method.outline().calls()) {
        if (modelled(call) == REMOVES || (onMap(call) != 0 && call.name().equals("clear"))) {
          return true;
        }
      }
    }
    return false;
  }
}
