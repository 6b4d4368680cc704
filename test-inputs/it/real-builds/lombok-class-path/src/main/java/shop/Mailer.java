package shop;

import java.util.concurrent.LinkedBlockingQueue;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import lombok.SneakyThrows;
import lombok.Synchronized;
import lombok.extern.java.Log;
import lombok.val;

@Log
@Getter
@RequiredArgsConstructor
public class Mailer {
  private final Address sender;

  @Synchronized
  @SneakyThrows
  public void pause() {
    LOG.info(sender().street());
    Thread.sleep(100); // expect: BlockingInSynchronized
  }

  public Object outbox() {
    val letters = new LinkedBlockingQueue<Address>(); // expect: UnboundedQueue
    letters.add(Address.builder().street("High Street").build());
    return letters;
  }
}
