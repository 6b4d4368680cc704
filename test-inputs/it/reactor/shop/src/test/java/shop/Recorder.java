package shop;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

class Recorder {
  Queue<String> open() {
    return new LinkedBlockingQueue<>();
  }
}
