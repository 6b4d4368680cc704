package shop;

import gateway.Gateway;

class Router {
  private final Gateway gateway = new Gateway();

  synchronized void route() throws InterruptedException {
    gateway.post();
  }
}
