package dev.threadlint.frontends;

/** The Java files of the projects under test. */
final class Sources {
  static final String GATEWAY_PATH = "gateway/src/main/java/gateway/Gateway.java";
  static final String ROUTER_PATH = "shop/src/main/java/shop/Router.java";
  static final String INBOX_PATH = "src/main/java/shop/Inbox.java";

  /** Harmless, until {@link #IDLE} gives way to {@link #SLEEP}. */
  static final String GATEWAY =
      """
      package gateway;

      public final class Gateway {
        public void post() throws InterruptedException {
          Thread.onSpinWait();
        }
      }
      """;

  static final String IDLE = "Thread.onSpinWait()";
  static final String SLEEP = "Thread.sleep(100)";

  static final String ROUTER =
      """
      package shop;

      import gateway.Gateway;

      class Router {
        private final Gateway gateway = new Gateway();

        synchronized void route() throws InterruptedException {
          gateway.post();
        }
      }
      """;

  static final String BLOCKED_ROUTER = "BlockingInSynchronized Router.java";

  private Sources() {}

  /** A class of the package shop with an UnboundedQueue. */
  static String queue(String name) {
    return """
        package shop;

        import java.util.Queue;
        import java.util.concurrent.LinkedBlockingQueue;

        class %s {
          Queue<String> open() {
            return new LinkedBlockingQueue<>();
          }
        }
        """
        .formatted(name);
  }
}
