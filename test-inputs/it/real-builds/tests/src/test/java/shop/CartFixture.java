package shop;

import gateway.Gateway;

record CartFixture(Cart cart, Gateway gateway) {
  synchronized void pay() throws InterruptedException {
    gateway.post(); // expect: BlockingInSynchronized
  }
}
