package shop;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import shop.model.*;

public class Inbox {
  final Queue<Record> _ = new LinkedBlockingQueue<>(); // expect: UnboundedQueue
}
