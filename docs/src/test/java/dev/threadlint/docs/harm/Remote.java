package dev.threadlint.docs.harm;

import static com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.springframework.http.HttpStatus;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.mock.http.client.MockClientHttpRequest;
import org.springframework.mock.http.client.MockClientHttpResponse;
import org.springframework.web.client.RestTemplate;

/**
 * The far side of a {@link RestTemplate}, in memory: it records calls, and can withhold answers.
 */
final class Remote implements AutoCloseable {
  record Call(Thread thread, String body) {}

  private final BlockingQueue<Call> calls = new LinkedBlockingQueue<>(1_000);
  private final CountDownLatch resumed = new CountDownLatch(1);
  private volatile boolean stalled;

  RestTemplate client() {
    return new RestTemplate(
        (uri, method) ->
            new MockClientHttpRequest(method, uri) {
              @Override
              protected ClientHttpResponse executeInternal() {
                boolean withhold = stalled;
                calls.add(new Call(Thread.currentThread(), getBodyAsString()));
                if (withhold) {
                  awaitUninterruptibly(resumed);
                }
                return new MockClientHttpResponse("ok".getBytes(UTF_8), HttpStatus.OK);
              }
            });
  }

  /** Answers no call until {@link #resume}. */
  void stall() {
    stalled = true;
  }

  void resume() {
    resumed.countDown();
  }

  /** Waits until the next call has arrived. */
  Call nextCall() throws InterruptedException {
    return calls.take();
  }

  /** Waits until that many more calls have arrived, and gives the threads that made them. */
  List<Thread> nextCallers(int count) throws InterruptedException {
    List<Thread> callers = new ArrayList<>();
    while (callers.size() < count) {
      callers.add(nextCall().thread());
    }
    return callers;
  }

  /** The bodies of the calls that have arrived and were not yet taken. */
  List<String> received() {
    return calls.stream().map(Call::body).toList();
  }

  @Override
  public void close() {
    resume();
  }
}
