package shop;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

class Backlog {
  Queue<String> open() {
    return new LinkedBlockingQueue<>();
  }
}
