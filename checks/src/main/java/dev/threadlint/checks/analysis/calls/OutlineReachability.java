package dev.threadlint.checks.analysis.calls;

import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.MethodTable;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Whether a method is within a few calls of one that has certain roles. It reads outlines alone, so
 * it is a cheap test of whether a closer look can find anything. Its searches share one graph.
 */
public final class OutlineReachability {
  /** An interface with more is no strategy of a holder. */
  private static final int MAX_IMPLEMENTATIONS = 6;

  private final Program program;
  private final int depth;
  private final Predicate<MethodRef> enters;
  private final MethodTable<Node> nodes;
  private int usedBits;

  private record Code(MethodInfo method, List<Node> calls) {}

  private static final class Node {
    final MethodRef ref;
    final Roles roles;
    final boolean query;
    final boolean jdk;
    @Nullable List<Code> implementations;

    /** One bit for each search and depth. */
    long answered;

    long reaches;

    Node(MethodRef ref, Roles roles) {
      this.ref = ref;
      this.query = isQuery(ref);
      this.roles = roles;
      this.jdk = ref.owner().startsWith("java/");
      this.implementations = jdk ? List.of() : null;
    }
  }

  /**
   * Makes an empty graph.
   *
   * @param enters which methods are looked into
   */
  public OutlineReachability(Program program, int depth, Predicate<MethodRef> enters) {
    this.program = program;
    this.nodes = new MethodTable<>(program);
    this.depth = depth;
    this.enters = enters;
  }

  /**
   * Adds a search.
   *
   * @param forwarderSize a method with more calls than this counts only if one of them has a role
   * @param intoQueries whether methods that are named as mere questions are looked into
   * @param counts asked of a method that makes a call with a role
   */
  public Search toward(
      Set<Role> roles, int forwarderSize, boolean intoQueries, Predicate<MethodInfo> counts) {
    return new Search(roles, forwarderSize, intoQueries, counts);
  }

  /** The search for one set of roles. */
  public final class Search {
    private final Set<Role> roles;
    private final int forwarderSize;
    private final Predicate<MethodInfo> counts;
    private final boolean intoQueries;
    private final int firstBit = usedBits;

    private Search(
        Set<Role> roles, int forwarderSize, boolean intoQueries, Predicate<MethodInfo> counts) {
      this.intoQueries = intoQueries;
      this.roles = roles;
      this.forwarderSize = forwarderSize;
      this.counts = counts;
      usedBits += depth;
      if (usedBits > Long.SIZE) {
        throw new IllegalStateException("Too many searches share one graph");
      }
    }

    /** Whether the method has one of the roles, or soon calls one that has. */
    public boolean reaches(MethodRef ref) {
      Node node = nodeOf(ref);
      return node != null && (node.roles.hasAny(roles) || callsOne(node, depth));
    }

    private boolean callsOne(Node node, int left) {
      if (node.query && !intoQueries) {
        return false;
      }
      long bit = 1L << (firstBit + left - 1);

      if ((node.answered & bit) == 0) {
        for (Code code : implementationsOf(node)) {
          if (callsOne(code, code.calls.size() > forwarderSize ? 1 : left)) {
            node.reaches |= bit;
            break;
          }
        }
        node.answered |= bit;
      }
      return (node.reaches & bit) != 0;
    }

    private boolean callsOne(Code code, int left) {
      for (Node call : code.calls) {
        if (call.roles.hasAny(roles)
            ? counts.test(code.method)
            : left > 1 && callsOne(call, left - 1)) {
          return true;
        }
      }
      return false;
    }
  }

  /** A getter or test, other than one like {@code getAndClear}. */
  private static boolean isQuery(MethodRef ref) {
    String name = ref.name();
    return (name.startsWith("get")
            || name.startsWith("is")
            || name.startsWith("has")
            || name.startsWith("to"))
        && !name.contains("And")
        && !name.contains("Or")
        && !ref.descriptor().endsWith(")V");
  }

  /** Null for a method of the JDK that has no role. */
  private @Nullable Node nodeOf(MethodRef ref) {
    Node node = nodes.get(ref);
    if (node == null) {
      node = new Node(ref, program.library().roles(ref));
      nodes.put(ref, node);
    }
    return node.jdk && node.roles.isEmpty() ? null : node;
  }

  private List<Code> implementationsOf(Node node) {
    if (node.implementations == null) {
      List<Code> found = new ArrayList<>(1);
      List<MethodInfo> methods =
          enters.test(node.ref) ? Implementations.of(program).of(node.ref) : List.of();
      for (MethodInfo method :
          methods.size() > MAX_IMPLEMENTATIONS ? List.<MethodInfo>of() : methods) {
        List<Node> calls = new ArrayList<>();
        for (MethodRef call : method.outline().calls()) {
          Node callee = nodeOf(call);
          if (callee != null) {
            calls.add(callee);
          }
        }
        found.add(new Code(method, calls));
      }
      node.implementations = found;
    }
    return node.implementations;
  }
}
