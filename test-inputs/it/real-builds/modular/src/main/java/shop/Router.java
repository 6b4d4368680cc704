package shop;

import gateway.Gateway;

public class Router {
  sun.nio.ch.DirectBuffer buffer;

  public synchronized void route(Gateway gateway) throws InterruptedException {
    gateway.post(); // expect: BlockingInSynchronized
  }
}
