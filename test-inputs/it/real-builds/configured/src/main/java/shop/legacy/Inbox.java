package shop.legacy;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

public class Inbox {
  final Queue<String> letters = new LinkedBlockingQueue<>();
}
