package dev.threadlint.checks.program;

import dev.threadlint.checks.facts.Body;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One fact about each body, worked out on demand from the same fact about others. Recursion of any
 * depth and shape is safe: as long as the computation is monotone, the result is its least fixed
 * point, whatever the order of the questions.
 */
public final class Summaries<T> {
  /** Deeper questions wait in a queue instead of on the stack. */
  private static final int MAX_NESTING = 40;

  private final T bottom;
  private final Function<Body, T> compute;
  private final java.util.function.BinaryOperator<T> join;
  private final Map<Body, Cell> cells = new HashMap<>();
  private final Deque<Cell> pending = new ArrayDeque<>();
  private final List<Cell> unsettled = new ArrayList<>();
  private @Nullable Cell current;
  private int nesting;

  private final class Cell {
    final Body body;
    T value = bottom;
    boolean queued;

    /** Those that used the value, until it is known to be final. */
    @Nullable List<Cell> askers = new ArrayList<>(1);

    Cell(Body body) {
      this.body = body;
    }
  }

  /**
   * Makes an empty table.
   *
   * @param compute works out one body's fact, and may call {@link #of} for others
   * @param join merges an earlier result with a later one
   */
  public Summaries(T bottom, Function<Body, T> compute, java.util.function.BinaryOperator<T> join) {
    this.bottom = bottom;
    this.compute = compute;
    this.join = join;
  }

  /** A table of sets that only grow. */
  public static <E> Summaries<Set<E>> ofSets(Function<Body, Set<E>> compute) {
    return new Summaries<>(Set.of(), compute, Summaries::union);
  }

  /** The elements of both sets, in the order met. */
  public static <E> Set<E> union(Set<E> first, Set<E> second) {
    if (first.containsAll(second) || first.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    Set<E> all = new LinkedHashSet<>(first);
    all.addAll(second);
    return all;
  }

  /** The fact about a body. */
  public T of(Body body) {

    Cell cell = cells.get(body);
    if (cell == null) {
      cell = new Cell(body);
      cells.put(body, cell);
      unsettled.add(cell);
      if (nesting < MAX_NESTING) {
        evaluate(cell);
      } else {
        enqueue(cell);
      }
    }
    if (current == null) {
      settle();
    } else if (cell.askers != null) {
      cell.askers.add(current);
    }
    return cell.value;
  }

  private void settle() {
    while (!pending.isEmpty()) {
      Cell cell = pending.pop();
      cell.queued = false;
      evaluate(cell);
    }
    for (Cell cell : unsettled) {
      cell.askers = null;
    }
    unsettled.clear();
  }

  private void evaluate(Cell cell) {
    Cell asker = current;
    current = cell;
    nesting++;
    T value = join.apply(cell.value, compute.apply(cell.body));
    nesting--;
    current = asker;
    if (!value.equals(cell.value) && cell.askers != null) {
      cell.value = value;
      cell.askers.forEach(this::enqueue);
      cell.askers.clear();
    }
  }

  private void enqueue(Cell cell) {
    if (!cell.queued) {
      cell.queued = true;
      pending.push(cell);
    }
  }
}
