package dev.threadlint.gradle;

import dev.threadlint.gate.Gate;
import dev.threadlint.gate.files.Json;
import dev.threadlint.gate.goal.SharedValues;
import java.io.Closeable;
import java.io.Serializable;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A task's line to the {@link ThreadlintService}. It uses JDK types only, since projects with other
 * plugins load this one anew, and the service may be of their classes.
 */
@SuppressWarnings("unchecked") // The service implements these types, and each name has one.
record SharedState(Object service) {
  <K, V> ConcurrentMap<K, V> map(String name) {
    return ((Function<String, ConcurrentMap<K, V>>) service).apply(name);
  }

  /** For values of our own classes, in the order of their keys. */
  <T extends Serializable> SharedValues<T> values(String name, Class<T> type) {
    ConcurrentMap<String, Map<String, Object>> all = map("values");
    return new SharedValues<>(
        all.computeIfAbsent(name, absent -> new ConcurrentSkipListMap<>()), type);
  }

  ConcurrentMap<Long, Deque<Closeable>> workers() {
    return map("workers");
  }

  Gate.Build forGate() {
    return new Gate.Build(workers(), map("fingerprints"), map("analysed"), map("siblings"));
  }

  /** Whether no other task of the build has asked about this piece of work. */
  boolean isFirst(String work) {
    return map("done").putIfAbsent(work, work) == null;
  }

  /** What is to be done when the build ends, by name. */
  ConcurrentMap<String, Closeable> atEnd() {
    return map("at end");
  }

  /** Has the reports written for a check whose outcome is in its file. */
  void finished(PlannedCheck check) {
    ((Consumer<String>) service).accept(Json.write(check));
  }

  /** Fails for the checks that have put that off, unless it has been done. */
  void giveVerdicts() {
    ((Runnable) service).run();
  }

  /** Whether a check has put off its failure to the end of the build. */
  boolean failsAtEnd() {
    return ((BooleanSupplier) service).getAsBoolean();
  }
}
