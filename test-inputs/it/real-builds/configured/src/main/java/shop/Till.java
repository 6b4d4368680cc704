package shop;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

public class Till {
  static final ThreadLocal<String> CLERK = new InheritableThreadLocal<>();
  final Executor pool = Executors.newCachedThreadPool();
  final Queue<String> receipts = new ConcurrentLinkedQueue<>(); // expect: UnboundedQueue

  synchronized void sell(Billing billing) {
    billing.charge(); // expect: BlockingInSynchronized
  }

  synchronized void close() throws InterruptedException {
    wait(); // expect: WaitNotInLoop
  }
}
