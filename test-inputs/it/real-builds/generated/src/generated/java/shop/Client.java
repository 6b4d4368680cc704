package shop;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

public class Client {
  final Queue<String> letters = new LinkedBlockingQueue<>(); // expect: UnboundedQueue
}
