package shop;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

public class Queues {
  Queue<String> of(Object capacity) {
    return switch (capacity) {
      case Integer limit -> new LinkedBlockingQueue<>(limit);
      default -> new LinkedBlockingQueue<>(); // expect: UnboundedQueue
    };
  }
}
