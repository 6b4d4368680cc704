package dev.threadlint.gate.recording;

import dev.threadlint.checks.finding.Finding;
import java.nio.file.Path;
import java.util.StringJoiner;

/** What a finding says about a group of events. */
record GroupText(EventGroup group) {
  /** How often, how long, where and why. */
  String message() {
    Frame cause = group.key.cause();
    String times = group.count() == 1 ? "1 time" : group.count() + " times";
    String where = cause == null ? "" : " in " + cause.label();
    String reasons = group.reasons().isEmpty() ? "" : ": " + String.join("; ", group.reasons());
    if (group.key.kind() == Event.Kind.SUBMIT_FAILED) {
      return "A virtual thread could not be started or resumed %s%s (%s)%s"
          .formatted(times, where, group.key.kind().eventName, reasons);
    }
    return "A virtual thread pinned its carrier %s%s (total %s, longest %s)%s"
        .formatted(
            times,
            where,
            Times.inWords(group.total()),
            Times.inWords(group.longest().duration()),
            reasons);
  }

  /** The static finding that explains it, what the stack lacks, and the way out. */
  String advice() {
    StringJoiner advice = new StringJoiner(" ");
    Finding known = group.key.explanation();
    if (known != null) {
      advice.add(
          "A static finding explains %s: [%s] %s (%s:%s)."
              .formatted(
                  group.longest().mayBeOfMonitor() ? "it" : "the wait",
                  known.rule().ruleName(),
                  known.message(),
                  Path.of(known.location().file()).getFileName(),
                  known.location().line()));
    }
    Stack stack = group.longest().stack();
    if (stack.frames().isEmpty()) {
      advice.add("The recording has no stack for it: turn on the event's setting stackTrace.");
    } else if (stack.isTruncated() && group.key.own() == null) {
      advice.add(
          "The stack is cut off before any frame of this project: record with"
              + " -XX:FlightRecorderOptions:stackdepth=512.");
    } else if (group.key.own() == null) {
      advice.add("No frame of the stack is known to be this project's.");
    }
    return advice.add(remedy()).toString();
  }

  private String remedy() {
    Frame cause = group.key.cause();
    String initialised =
        cause != null && cause.isClassInitialiser()
            ? cause.type()
            : group.longest().initialisedClass();
    if (group.key.kind() == Event.Kind.SUBMIT_FAILED) {
      return "The scheduler refused it, most likely for want of memory or of platform threads.";
    } else if (!group.key.awaited().isEmpty()) {
      return "Initialise " + group.key.awaited() + " at start-up, before virtual threads use it.";
    } else if (group.longest().stack().loadsClass()) {
      return "It was loading a class, which happens once. Load it at start-up, or warm the service"
          + " up before it takes load.";
    } else if (!initialised.isEmpty()) {
      return "Move the blocking work out of the initialiser of %s, or initialise it at start-up."
          .formatted(initialised);
    } else if (group.longest().mayBeOfMonitor()) {
      return "JDK 21 to 23 give no reason, but it is mostly a monitor, which pins no more from JDK"
          + " 24 on. Wait outside it, use a ReentrantLock, or upgrade the library that holds it.";
    }
    return "A thread cannot leave its carrier while native or JVM code has called it. Make that"
        + " call on a pool of platform threads.";
  }
}
