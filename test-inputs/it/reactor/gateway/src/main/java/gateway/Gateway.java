package gateway;

public final class Gateway {
  public void post() throws InterruptedException {
    Thread.sleep(100);
  }
}
