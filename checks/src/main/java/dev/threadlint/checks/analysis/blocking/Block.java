package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Roles;
import org.jspecify.annotations.Nullable;

/** A way of blocking. */
public enum Block {
  HTTP(Role.HTTP_CALL, "HTTP call"),
  DATABASE(Role.DATABASE_CALL, "Database call"),
  MESSAGING(Role.MESSAGING, "Messaging call"),
  NETWORK(Role.NETWORK_IO, "Network IO"),
  FILE(Role.FILE_IO, "File IO"),
  PROCESS(Role.PROCESS_IO, "Process IO"),
  SLEEP(Role.SLEEP, "Sleep"),
  WAIT(Role.WAIT, "Wait"),
  FUTURE(Role.FUTURE_RESULT, "Wait for a future"),
  MONITOR_WAIT(Role.MONITOR_WAIT, "Wait on another monitor"),
  CONDITION_WAIT(Role.CONDITION_WAIT, "Wait on a condition"),
  /** IO on a stream that may or may not be in memory. */
  STREAM(Role.STREAM_IO, "Stream IO"),
  /** A call into a class that is not on the class path, and so may do anything. */
  UNREAD(null, "Call of unread code");

  private final @Nullable Role role;
  private final String phrase;

  Block(@Nullable Role role, String phrase) {
    this.role = role;
    this.phrase = phrase;
  }

  /** Whether the models name a method as blocking in this way. */
  boolean isAmong(Roles roles) {
    return role != null && roles.has(role);
  }

  /** How a message starts, such as "HTTP call". */
  public String phrase() {
    return phrase;
  }

  /** Whether it waits for another machine. */
  public boolean isRemote() {
    return compareTo(NETWORK) <= 0;
  }

  /** What it does to those who queue behind it. */
  public Harm harm() {
    return this == FILE || this == STREAM || this == UNREAD ? Harm.DELAY : Harm.STALL;
  }

  /**
   * The kind that stands for all that are graded like this one: remote calls, waits or file IO. A
   * method's summary needs no more, and the chain tells the real kind.
   */
  Block group() {
    return isRemote() ? NETWORK : harm() == Harm.STALL ? SLEEP : this;
  }

  /** Its place in a region's report: remote calls, then waits, then file IO. */
  public int rank() {
    return group() == NETWORK ? 0 : group() == SLEEP ? 1 : this == FILE ? 2 : 3;
  }

  /** Whether it is a wait that gives up the monitor or lock that it is on. */
  public boolean awaitsSignal() {
    return this == MONITOR_WAIT || this == CONDITION_WAIT;
  }

  /** What a call of this kind waits on: its receiver, or the object that {@code timedWait} gets. */
  Value awaitedBy(Call call) {
    boolean given =
        this == MONITOR_WAIT && call.target().descriptor().startsWith("(Ljava/lang/Object;");
    return given ? call.argument(0) : call.receiver();
  }

  /** Whether an effect of this kind that has a subject is IO on that stream. */
  public boolean isStreamIo() {
    return this == NETWORK || this == FILE || this == PROCESS || this == STREAM;
  }
}
