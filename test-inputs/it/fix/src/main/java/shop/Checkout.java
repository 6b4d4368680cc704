package shop;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

// Orders
class Checkout {
  private static final ThreadLocal<String> TENANT = new ThreadLocal<>();

  private final Lock lock = new ReentrantLock();
  private final Object backlog = new LinkedBlockingQueue<String>();
  private final Executor executor;

  Checkout(Executor executor) {
    this.executor = executor;
  }

  void reserve(Runnable work) {
    lock.lock();
    work.run();
    lock.unlock();
  }

  void serve(String tenant, Runnable work) {
    TENANT.set(tenant);
    try {
      work.run();
    } finally {
      TENANT.set(null);
    }
  }

  CompletableFuture<Void> confirm(Runnable work) {
    return CompletableFuture.runAsync(work);
  }

  void pause() {
    try {
      Thread.sleep(100);
    } catch (InterruptedException e) {
      System.err.println("Woken early");
    }
  }
}
