package dev.threadlint.checks.facts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The control-flow graph of a body, cut down to its steps, its tests, and its assignments to
 * locals. Only calls and {@code throw} have exception edges.
 */
public final class Flow {
  private final List<Node> nodes = new ArrayList<>();
  private final Node entry = add();
  private final Node exit = add();
  private final Node failure = add();

  /**
   * A value seen as true or false; null and zero are false.
   *
   * @param local the local variable that was read, if it is just that
   */
  public record Truth(Value value, @Nullable Object local, boolean negated) {
    public Truth not() {
      return new Truth(value, local, !negated);
    }
  }

  /**
   * A {@code catch} clause.
   *
   * @param exception the value of its parameter
   * @param line its line, which in a class file takes work to find
   */
  public record Catch(List<String> types, Value exception, java.util.function.IntSupplier line) {}

  /** A step, a test, an assignment, or only a junction. Its reader fills it. */
  public static final class Node {
    public final int id;
    public @Nullable Step step;

    /** The clause that starts here. */
    public @Nullable Catch catches;

    /** What is tested, assigned or returned. */
    public @Nullable Truth truth;

    /** The local that {@link #truth} is assigned to. */
    public @Nullable Object assigned;

    /** Whether {@link #next} is two nodes: where {@link #truth} holds, and where it does not. */
    public boolean test;

    public final List<Node> next = new ArrayList<>(2);

    /** Where an {@code Exception} from the step leads. */
    public final List<Node> onException = new ArrayList<>(0);

    /** Where an {@code Error} from the step leads. */
    public final List<Node> onError = new ArrayList<>(0);

    private Node(int id) {
      this.id = id;
    }
  }

  /** Adds a node with no edges. */
  public Node add() {
    Node node = new Node(nodes.size());
    nodes.add(node);
    return node;
  }

  public List<Node> nodes() {
    return nodes;
  }

  public Node entry() {
    return entry;
  }

  /** Where the body returns. */
  public Node exit() {
    return exit;
  }

  /** Where an exception leaves the body. */
  public Node failure() {
    return failure;
  }

  /** Whether every path to the step passes a test whose outcome {@code guard} accepts. */
  public boolean isGuarded(Step step, BiPredicate<Truth, Boolean> guard) {
    return !contains(walk(List.of(entry), guard, other -> false, true), step);
  }

  /** Whether every path to the step first completes a step that {@code earlier} accepts. */
  public boolean isPrecededBy(Step step, Predicate<Step> earlier) {
    return !contains(walk(List.of(entry), (truth, outcome) -> false, earlier, true), step);
  }

  /** Whether the body can return, with no exception on the way, and not have run the step. */
  public boolean canReturnWithout(Step step) {
    return walk(List.of(entry), (truth, outcome) -> false, step::equals, false).contains(exit);
  }

  /**
   * Whether the body can return after a step, with no exception and none of some steps on the way.
   */
  public boolean canReturnAfter(Step step, Predicate<Step> avoided) {
    return walk(successorsOf(step), (truth, outcome) -> false, avoided, false).contains(exit);
  }

  /** Whether the step runs only after an exception. */
  public boolean isHandler(Step step) {
    return !contains(walk(List.of(entry), (truth, outcome) -> false, other -> false, false), step);
  }

  /** Whether an exception can leave the body, if of the calls only those accepted can throw. */
  public boolean canFail(Predicate<Call> throwing) {
    Predicate<Step> throwers = step -> !(step instanceof Call call) || throwing.test(call);
    return walk(List.of(entry), (truth, outcome) -> false, other -> false, throwers, false)
        .contains(failure);
  }

  /** The steps that can run after this one has completed, in the order of the code. */
  public List<Step> after(Step step) {
    return stepsOf(walk(successorsOf(step), (truth, outcome) -> false, other -> false, true));
  }

  private List<Node> successorsOf(Step step) {
    List<Node> starts = new ArrayList<>();
    for (Node node : nodes) {
      if (step.equals(node.step)) {
        starts.addAll(node.next);
      }
    }
    return starts;
  }

  /** The steps that can run if no test has an outcome that {@code impossible} accepts. */
  public List<Step> reachable(BiPredicate<Truth, Boolean> impossible) {
    return stepsOf(walk(List.of(entry), impossible, other -> false, true));
  }

  private static List<Step> stepsOf(List<Node> reached) {
    Set<Step> steps = new TreeSet<>(Comparator.comparingInt(Step::index));
    for (Node node : reached) {
      if (node.step != null) {
        steps.add(node.step);
      }
    }
    return List.copyOf(steps);
  }

  private static boolean contains(List<Node> reached, Step step) {
    for (Node node : reached) {
      if (step.equals(node.step)) {
        return true;
      }
    }
    return false;
  }

  private List<Node> walk(
      List<Node> starts,
      BiPredicate<Truth, Boolean> closedBranch,
      Predicate<Step> closedStep,
      boolean exceptions) {
    return walk(starts, closedBranch, closedStep, step -> exceptions, exceptions);
  }

  private List<Node> walk(
      List<Node> starts,
      BiPredicate<Truth, Boolean> closedBranch,
      Predicate<Step> closedStep,
      Predicate<Step> throwers,
      boolean errors) {
    Walk walk = new Walk(nodes.size());
    walk.reach(starts);
    for (int i = 0; i < walk.reached.size(); i++) {
      Node node = walk.reached.get(i);
      if (node.test && node.truth != null) {
        for (int branch = 0; branch < 2; branch++) {
          if (!closedBranch.test(node.truth, (branch == 0) != node.truth.negated())) {
            walk.reach(node.next.get(branch));
          }
        }
      } else if (node.step == null || !closedStep.test(node.step)) {
        walk.reach(node.next);
      }
      if (node.step != null && throwers.test(node.step)) {
        walk.reach(node.onException);
      }
      if (errors) {
        walk.reach(node.onError);
      }
    }
    return walk.reached;
  }

  /** The nodes that a search has come to, each once. */
  private static final class Walk {
    final List<Node> reached = new ArrayList<>();
    private final boolean[] seen;

    Walk(int size) {
      this.seen = new boolean[size];
    }

    void reach(List<Node> targets) {
      for (int i = 0; i < targets.size(); i++) {
        reach(targets.get(i));
      }
    }

    void reach(Node node) {
      if (!seen[node.id]) {
        seen[node.id] = true;
        reached.add(node);
      }
    }
  }
}
