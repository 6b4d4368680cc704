package dev.threadlint.checks.facts;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a method and its lambdas mention, in no particular order. Its reader fills it. */
public final class Outline {
  private final List<MethodRef> calls = new ArrayList<>();
  private final List<FieldUse> fields = new ArrayList<>();
  private final List<String> lambdaTypes = new ArrayList<>(0);
  private final List<String> caught = new ArrayList<>(0);
  private boolean entersMonitor;
  private boolean loops;
  private @Nullable Boolean writesCode;

  /** A read or write of a field; {@code owner} may only inherit it. */
  public record FieldUse(String owner, String name, boolean write) {}

  /** The methods that are called or referred to. */
  public List<MethodRef> calls() {
    return calls;
  }

  public List<FieldUse> fields() {
    return fields;
  }

  /** The interfaces that lambdas and method references implement. */
  public List<String> lambdaTypes() {
    return lambdaTypes;
  }

  /** The exception types of {@code catch} clauses. */
  public List<String> caught() {
    return caught;
  }

  /** Whether it makes a lambda, a method reference or an object of an anonymous class. */
  public boolean writesCode() {
    if (writesCode == null) {
      boolean found = !lambdaTypes.isEmpty();
      for (int i = 0; !found && i < calls.size(); i++) {
        found = calls.get(i).isConstructor() && Names.isAnonymous(calls.get(i).owner());
      }
      writesCode = found;
    }
    return writesCode;
  }

  /** Whether there is a {@code synchronized} block. */
  public boolean entersMonitor() {
    return entersMonitor;
  }

  /** Notes a {@code synchronized} block. */
  public void addMonitor() {
    entersMonitor = true;
  }

  /** Whether there may be a loop. */
  public boolean loops() {
    return loops;
  }

  /** Notes a loop. */
  public void addLoop() {
    loops = true;
  }

  /** Takes in what one of the method's lambdas mentions. */
  public void addAll(Outline lambda) {
    calls.addAll(lambda.calls);
    fields.addAll(lambda.fields);
    lambdaTypes.addAll(lambda.lambdaTypes);
    caught.addAll(lambda.caught);

    entersMonitor |= lambda.entersMonitor;
    loops |= lambda.loops;
  }
}
