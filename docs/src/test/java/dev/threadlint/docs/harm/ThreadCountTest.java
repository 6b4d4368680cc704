package dev.threadlint.docs.harm;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.docs.manual.Variant.FAULTY;
import static dev.threadlint.docs.manual.Variant.FIXED;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Variant;
import io.netty.channel.ChannelHandler;
import io.netty.channel.DefaultEventLoop;
import io.netty.channel.local.LocalChannel;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

/** Faults of code that has too few threads to block on, or too many. */
class ThreadCountTest {
  @AutoClose final Application app = new Application();
  @AutoClose final Remote remote = new Remote();
  @AutoClose final Workers worker = new Workers(1);

  @Nested
  class BlockingOnEventLoop {
    @AutoClose("shutdownGracefully")
    final DefaultEventLoop loop = new DefaultEventLoop();

    @Test
    void faultyStopsTheLoop() throws Exception {
      Thread caller = callerOfAStalledLookup(FAULTY);
      Future<?> otherConnection = loop.submit(() -> {});
      assertThat(loop.inEventLoop(caller)).isTrue();
      assertThat(otherConnection.isDone()).isFalse();
    }

    @Test
    void fixedLetsItServeOthers() throws Exception {
      assertThat(loop.inEventLoop(callerOfAStalledLookup(FIXED))).isFalse();
      assertThat(loop.submit(() -> "served").get()).isEqualTo("served");
    }

    private Thread callerOfAStalledLookup(Variant variant) throws Exception {
      app.with("directory", remote.client())
          .with("workers", worker)
          .start(RuleId.BLOCKING_ON_EVENT_LOOP, variant);
      LocalChannel channel = new LocalChannel();
      loop.register(channel).sync();
      remote.stall();
      channel.pipeline().addLast((ChannelHandler) app.bean("lookup")).fireChannelRead("7");
      return remote.nextCall().thread();
    }
  }

  @Nested
  @EnabledForJreRange(min = JRE.JAVA_21)
  class UnlimitedFanOut {
    private final List<String> parcels = IntStream.range(0, 200).mapToObj(i -> "P" + i).toList();

    @Test
    void faultyMakesAllCallsAtOnce() throws Exception {
      announceToAStalledCarrier(FAULTY);
      assertThat(remote.nextCallers(200)).containsNoDuplicates();
    }

    @Test
    void fixedMakesTwenty() throws Exception {
      announceToAStalledCarrier(FIXED);
      Semaphore connections = (Semaphore) app.field("parcels", "connections");
      remote.nextCallers(20);
      Workers.awaitState(() -> connections.getQueueLength() == 180);
      assertThat(remote.received()).isEmpty();
    }

    private void announceToAStalledCarrier(Variant variant) throws Exception {
      app.with("carrier", remote.client()).start(RuleId.UNLIMITED_FAN_OUT, variant);
      remote.stall();
      worker.execute(() -> app.call("parcels", "announce", parcels));
    }
  }
}
