package dev.threadlint.gate;

/** Sources that the gate's tests share. */
public final class Samples {
  /** Has an UnboundedQueue on line 3. */
  public static final String INBOX =
      """
      package shop;
      class Inbox {
        final Object letters = new java.util.concurrent.LinkedBlockingQueue<String>();
      }
      """;

  /** Has a BlockingInSynchronized on line 4 if the gateway blocks. */
  public static final String ROUTER =
      """
      package shop;
      class Router {
        synchronized void route(Gateway gateway) throws Exception {
          gateway.post();
        }
      }
      """;

  public static final String QUICK_GATEWAY = gateway("");
  public static final String SLOW_GATEWAY = gateway("Thread.sleep(10);");

  private Samples() {}

  /** An inbox whose finding is suppressed up to a day. */
  public static String inboxSuppressedUntil(String day) {
    return INBOX.replace(
        "class Inbox",
        "@dev.threadlint.annotations.SuppressThreadlint(value = \"UnboundedQueue\","
            + " reason = \"Holds one letter for each of the 16 shards.\", until = \""
            + day
            + "\") class Inbox");
  }

  private static String gateway(String body) {
    return """
        package shop;
        public final class Gateway {
          public void post() throws Exception { %s }
        }
        """
        .formatted(body);
  }
}
