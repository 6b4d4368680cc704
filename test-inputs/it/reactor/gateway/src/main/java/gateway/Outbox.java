package gateway;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

class Outbox {
  Queue<String> open() {
    return new LinkedBlockingQueue<>();
  }
}
