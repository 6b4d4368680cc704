package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Value;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** Tells the calls that a method makes only sometimes. */
final class RarePaths {
  private static final Set<String> ENDING_WORDS =
      Set.of("close", "destroy", "disconnect", "dispose", "shutdown", "stop", "terminate");

  private static final Set<String> STARTING_WORDS =
      Set.of(
          "init", "initialised", "initialized", "ready", "start", "started", "starts", "startup");

  private static final String LATCH = "java/util/concurrent/CountDownLatch";

  /** How a value is read from a holder such as an {@code AtomicReference} or a map. */
  private static final Set<String> UNWRAPPERS = Set.of("get", "isPresent");

  private static final Set<String> SETTERS = Set.of("compareAndSet", "set");
  private static final Set<String> PUTTERS = Set.of("put", "putIfAbsent");

  private static final Set<String> TIDIERS =
      Set.of("delete", "deleteIfExists", "setLength", "truncate");

  private RarePaths() {}

  /**
   * Whether a conditional call runs only while a field is unset that the method then sets, or the
   * method is named so, or loads a native library.
   */
  static boolean isLazyInitialisation(Call call) {
    String method = call.body().method().name();
    return method.startsWith("lazy")
        || method.equals("loadLibrary")
        || initialises(call, field -> true);
  }

  /** The same, for a field that passes a test. */
  static boolean initialises(Call call, Predicate<Value.Field> wanted) {
    Set<String> written = holdersOf(call.body(), SETTERS);
    for (Outline.FieldUse use : call.body().method().outline().fields()) {
      if (use.write()) {
        written.add(use.name());
      }
    }
    return runsWhileUnset(call, written, wanted);
  }

  /** Whether a call runs only if a map lacks an entry, and the method puts one there. */
  static boolean fillsCache(Call call) {
    return runsWhileUnset(call, holdersOf(call.body(), PUTTERS), field -> true);
  }

  private static Set<String> holdersOf(Body body, Set<String> setters) {
    Set<String> fields = new HashSet<>();
    for (Call call : body.calls()) {
      if (setters.contains(call.name()) && call.receiver() instanceof Value.Field holder) {
        fields.add(holder.name());
      }
    }
    return fields;
  }

  private static boolean runsWhileUnset(
      Call call, Set<String> written, Predicate<Value.Field> wanted) {
    // In close(), such a field says "closed", and the one time is what the call is for.
    return !written.isEmpty()
        && !isEnding(call.body())
        && call.body()
            .flow()
            .isGuarded(call, (truth, holds) -> !holds && reads(truth.value(), written, wanted));
  }

  private static boolean reads(Value tested, Set<String> fields, Predicate<Value.Field> wanted) {
    for (Value option : tested.alternatives()) {
      Call getter = Values.callOf(option);
      if (option instanceof Value.Field field && fields.contains(field.name())) {
        return wanted.test(field);
      } else if (getter != null && getter.hasReceiver() && UNWRAPPERS.contains(getter.name())) {
        return reads(getter.operands().get(0), fields, wanted);
      }
    }
    return false;
  }

  /** Whether a call only gives back a file's space, which moves no data. */
  static boolean tidiesUp(Call call) {
    return TIDIERS.contains(call.name()) && call.target().owner().startsWith("java/");
  }

  /** Whether a call makes a directory, which as a rule is there already. */
  static boolean makesDirectory(Call call) {
    String name = call.name();
    return name.startsWith("mkdir")
        || name.startsWith("forceMkdir")
        || name.startsWith("createDirector")
        || name.startsWith("createParentDir");
  }

  /** The JVM remembers the host names that it has resolved. */
  static boolean isCachedLookUp(Call call) {
    String owner = call.target().owner();
    return owner.startsWith("java/net/Inet") && call.name().startsWith("get");
  }

  /** Whether a call resolves a name in a method such as {@code start}, which runs once. */
  static boolean isStartUpLookUp(Call call) {
    return isCachedLookUp(call) && Names.hasWord(call.body().method().name(), STARTING_WORDS);
  }

  /**
   * Whether a wait is a gate that stands open most of the time: a latch for the start-up, or {@code
   * while (paused) wait()}.
   */
  static boolean isGate(Call call, Block kind, Value awaited) {
    if (kind.awaitsSignal()) {
      return call.body()
          .flow()
          .isGuarded(
              call,
              (truth, holds) ->
                  holds && truth.value() instanceof Value.Field flag && !isCounter(flag));
    }
    return call.target().owner().equals(LATCH)
        && awaited instanceof Value.Field latch
        && Names.hasWord(latch.name(), STARTING_WORDS);
  }

  private static boolean isCounter(Value.Field field) {
    return field.type().equals("I") || field.type().equals("J");
  }

  /** Whether a wait is on what lets all callers pass once it is done: a future, latch or permit. */
  static boolean staysOpen(Call call, Block kind) {
    String owner = call.target().owner();
    return kind == Block.FUTURE
        || owner.equals(LATCH)
        || owner.equals("java/util/concurrent/Semaphore");
  }

  /** Whether a call on a field is made only after a test that the field is set. */
  static boolean mayBeAbsent(Call call, Value receiver) {
    return receiver instanceof Value.Field
        && call.body()
            .flow()
            .isGuarded(call, (truth, holds) -> holds && truth.value().equals(receiver));
  }

  static boolean isSetter(Body body) {
    String name = body.method().name();
    return name.length() > 3
        && name.startsWith("set")
        && Character.isUpperCase(name.charAt(3))
        && !name.startsWith("setUp");
  }

  /** Whether a body is one like {@code close}, which is called in order to wait. */
  static boolean isEnding(Body body) {
    return Names.hasWord(body.method().name(), ENDING_WORDS);
  }

  /** Whether a call runs only after an exception. */
  static boolean isRecovery(Call call) {
    return !call.site().inFinally()
        && !call.body().method().outline().caught().isEmpty()
        && call.body().flow().isHandler(call);
  }
}
