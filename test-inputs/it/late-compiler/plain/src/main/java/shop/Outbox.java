package shop;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

class Outbox {
  final Queue<String> letters = new LinkedBlockingQueue<>(100);
}
