package dev.threadlint.docs.harm;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly;
import static dev.threadlint.docs.manual.Variant.FAULTY;
import static dev.threadlint.docs.manual.Variant.FIXED;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Variant;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Faults that let work pile up without limit when the consumer is slow. */
class OverloadTest {
  @AutoClose final Application app = new Application();
  @AutoClose final Remote remote = new Remote();
  @AutoClose final Workers four = new Workers(4);

  @Nested
  class UnboundedExecutor {
    private final CountDownLatch released = new CountDownLatch(1);

    @AfterEach
    void releaseTheTasks() {
      released.countDown();
    }

    @Test
    void faultyQueuesEveryTask() throws IOException {
      app.start(RuleId.UNBOUNDED_EXECUTOR, FAULTY);

      flood();

      assertThat(queued()).isEqualTo(10_000 - 4);
    }

    @Test
    void fixedRefusesTasksOnceItsQueueIsFull() throws IOException {
      app.start(RuleId.UNBOUNDED_EXECUTOR, FIXED);

      assertThrows(RejectedExecutionException.class, this::flood);

      assertThat(queued()).isEqualTo(200);
    }

    private void flood() {
      Runnable stuck = () -> awaitUninterruptibly(released);
      for (int i = 0; i < 10_000; i++) {
        app.call("thumbnails", "enqueue", stuck);
      }
    }

    private int queued() {
      return ((ThreadPoolExecutor) app.field("thumbnails", "pool")).getQueue().size();
    }
  }

  @Nested
  class UnboundedQueue {
    @Test
    void faultyGrowsWithTheProducer() throws IOException {
      assertThat(acceptedOfTenThousand(FAULTY)).isEqualTo(10_000);
    }

    @Test
    void fixedStopsAtItsCapacity() throws IOException {
      assertThat(acceptedOfTenThousand(FIXED)).isEqualTo(1_000);
    }

    private long acceptedOfTenThousand(Variant variant) throws IOException {
      app.start(RuleId.UNBOUNDED_QUEUE, variant);
      return IntStream.range(0, 10_000)
          .filter(i -> (boolean) app.call("clickBuffer", "add", "click " + i))
          .count();
    }
  }

  @Nested
  class UnmanagedThread {
    @Test
    void faultyStartsAThreadForEachEvent() throws Exception {
      burst(FAULTY);

      assertThat(Set.copyOf(remote.nextCallers(20))).hasSize(20);
    }

    @Test
    void fixedKeepsToTheInjectedPool() throws Exception {
      burst(FIXED);
      remote.resume();

      assertThat(Set.copyOf(remote.nextCallers(20))).hasSize(4);
    }

    private void burst(Variant variant) throws IOException {
      app.with("partner", remote.client())
          .with("webhookPool", four)
          .start(RuleId.UNMANAGED_THREAD, variant);
      callTwentyTimesWhileStalled("webhooks", "publish");
    }
  }

  @Nested
  class AsyncOnDefaultExecutor {
    @Test
    void faultyHoldsAThreadForEachCall() throws Exception {
      burst(FAULTY);

      assertThat(Set.copyOf(remote.nextCallers(20))).hasSize(20);
    }

    @Test
    void fixedKeepsToItsPool() throws Exception {
      burst(FIXED);
      remote.resume();

      assertThat(Set.copyOf(remote.nextCallers(20))).hasSize(4);
    }

    private void burst(Variant variant) throws IOException {
      app.with("gateway", remote.client()).start(RuleId.ASYNC_ON_DEFAULT_EXECUTOR, variant);
      callTwentyTimesWhileStalled("textMessages", "send");
    }
  }

  private void callTwentyTimesWhileStalled(String bean, String method) {
    remote.stall();
    for (int i = 0; i < 20; i++) {
      app.call(bean, method, "message " + i);
    }
  }
}
