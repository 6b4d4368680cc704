package dev.threadlint.checks.rules.queues;

import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_QUEUE;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class UnboundedQueueTest {
  @Test
  void saysWhenTheQueueKeepsAPoolAtItsCoreSize() {
    Project.of(
            """
            class Pools {
              final BlockingQueue<Runnable> backlog = new LinkedBlockingQueue<>(); // finding: pool's maximum size is never reached
              Executor known() { return new ThreadPoolExecutor(2, 8, 1, TimeUnit.MINUTES, backlog); }
              Executor configured(int max) {
                return new ThreadPoolExecutor(0, max, 1, TimeUnit.MINUTES, new LinkedBlockingDeque<>()); // finding: above the pool's core size
              }
            }
            """)
        .assertMarked(UNBOUNDED_QUEUE);
  }

  @Test
  void judgesASubclassByItsCapacityAndItsOwnLimit() {
    Project.of(
            """
            class Queues {
              static class Sized extends LinkedBlockingQueue<String> {
                Sized(int capacity) { super(capacity); }
              }
              static class Weighed extends LinkedBlockingQueue<String> {
                final Semaphore bytes = new Semaphore(4096);
                @Override public boolean offer(String s) { return bytes.tryAcquire(s.length()) && super.offer(s); }
                @Override public void put(String s) throws InterruptedException { bytes.acquire(s.length()); super.put(s); }
              }
              Queue<String> small = new Sized(8);
              Queue<String> large = new Sized(Integer.MAX_VALUE); // finding: LinkedBlockingQueue has no capacity
              Queue<String> weighed = new Weighed();
            }
            """)
        .assertMarked(UNBOUNDED_QUEUE);
  }

  @Test
  void aFactoryThatAModelNamesIsReportedOnlyAtItsCallers() {
    Project.of(
            """
            class Mailboxes {
              static BlockingQueue<String> open() { return new LinkedBlockingQueue<>(); }
              final BlockingQueue<String> inbox = open(); // finding
            }
            """)
        .model("[unbounded-queue]\nshop.Mailboxes#open\n")
        .assertMarked(UNBOUNDED_QUEUE);
  }

  @Test
  void aBoundThatTheCodeShowsMakesANote() {
    Project.of(
            """
            public class Inbox {
              private final BlockingQueue<String> tested = new LinkedBlockingQueue<>(); // note: keeps to a limit
              public final BlockingQueue<String> open = new LinkedBlockingQueue<>(); // finding: has no capacity
              void accept(String mail) {
                if (tested.size() < 100) { tested.add(mail); }
                if (open.size() < 100) { open.add(mail); }
              }
              String first(List<String> mails) {
                Queue<String> local = new LinkedBlockingQueue<>(mails); // note: plain collection
                return local.poll();
              }
            }
            """)
        .assertMarked(UNBOUNDED_QUEUE);
  }
}
