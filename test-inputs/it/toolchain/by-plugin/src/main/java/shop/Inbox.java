package shop;

import module java.base;

public class Inbox {
  static final ScopedValue<String> USER = ScopedValue.newInstance();
  final Queue<String> letters = new LinkedBlockingQueue<>(); // expect: UnboundedQueue
}
