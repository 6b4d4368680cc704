package dev.threadlint.checks.rules.sharing;

import static dev.threadlint.checks.catalog.RuleId.NON_VOLATILE_FLAG;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import org.junit.jupiter.api.Test;

class NonVolatileFlagTest {
  @Test
  void findsEveryFormOfTheLoop() {
    spring(
            """
            public class Workers {
              static void work() {}
              public static class Plain implements Runnable {
                private boolean running = true;
                @Override public void run() {
                  while (running) { // finding: which Plain.stop sets
                    try { Thread.sleep(1); } catch (InterruptedException e) { running = false; }
                  }
                }
                public void stop() { running = false; }
              }
              public static class Breaks extends Thread {
                private boolean cancelled;
                @Override public void run() {
                  for (;;) {
                    work();
                    if (cancelled) { break; } // finding
                  }
                }
                public synchronized void cancel() { cancelled = true; }
              }
              public static class ByGetter {
                private boolean closed;
                private boolean isClosed() { return closed; }
                public void start(Executor pool) {
                  pool.execute(() -> {
                    do { work(); }
                    while (!isClosed()); // finding
                  });
                }
                public void close() { closed = true; }
              }
              public static class Drains implements Runnable {
                private final Queue<String> queue = new ConcurrentLinkedQueue<>();
                private boolean open = true;
                private boolean paused;
                @Override public void run() {
                  while (open || !queue.isEmpty()) { // finding: 'open'
                    while (paused) { Thread.yield(); } // finding: 'paused'
                    queue.poll();
                  }
                }
                public void end() { open = false; }
                public void pause(boolean now) { paused = now; }
              }
              public static class Counts {
                private int finished;
                public void await() throws InterruptedException { while (finished < 4) { Thread.sleep(1); } } // finding
                public synchronized void done() { finished++; }
              }
              private static boolean quit;
              public static void main(String[] args) {
                new Thread(() -> { while (!quit) { work(); } }).start(); // finding
                quit = true;
              }
            }
            """)
        .assertMarked(NON_VOLATILE_FLAG);
  }

  @Test
  void leavesAloneWhatEndsOtherwiseOrIsOrdered() {
    spring(
            """
            public class Workers {
              static void work() {}
              public static class Safe implements Runnable {
                private volatile boolean running = true;
                private boolean verbose;
                @Override public void run() { while (running) { if (verbose) { work(); } } }
                public void stop() { running = false; }
                public void verbose(boolean on) { verbose = on; }
              }
              public static class Locked implements Runnable {
                private boolean done;
                private boolean ready;
                private boolean halted;
                private synchronized boolean isDone() { return done; }
                @Override public void run() { while (!isDone()) { work(); } }
                public synchronized void finish() { done = true; ready = true; halted = true; notifyAll(); }
                public synchronized void await() throws InterruptedException { while (!ready) { wait(); } }
                public void spin() { while (true) { synchronized (this) { if (halted) { return; } } } }
              }
              public static class Bounded implements Runnable {
                private boolean cancelled;
                @Override public void run() {
                  for (int i = 0; i < 9 && !cancelled; i++) { work(); }
                  while (!cancelled && !Thread.currentThread().isInterrupted()) { work(); }
                }
                public void cancel() { cancelled = true; }
              }
              public static class Shell implements Runnable {
                private boolean over;
                @Override public void run() { while (!over) { dispatch(System.console().readLine()); } }
                private void dispatch(String line) { if (line == null) { quit(); } }
                public void quit() { over = true; }
              }
              public static class Woken extends Thread {
                private boolean over;
                @Override public void run() {
                  while (!over) { // note: interrupts
                    try { Thread.sleep(1); } catch (InterruptedException e) { work(); }
                  }
                }
                public void end() { over = true; interrupt(); }
              }
              public static class Menu {
                private final Map<String, Runnable> actions = new HashMap<>();
                private boolean over;
                public Menu() { actions.put("q", () -> over = true); }
                public void show() { while (!over) { actions.get(System.console().readLine()).run(); } } // note
              }
            }
            """)
        .assertMarked(NON_VOLATILE_FLAG);
  }
}
