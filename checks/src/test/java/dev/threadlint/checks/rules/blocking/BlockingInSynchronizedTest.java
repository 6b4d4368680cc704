package dev.threadlint.checks.rules.blocking;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.harness.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlockingInSynchronizedTest {
  private static final String GATEWAY =
      """
      public class Gateway {
        public static String post(String order) {
          return send(order);
        }
        private static String send(String order) {
          return new org.springframework.web.client.RestTemplate().postForObject("/pay", order, String.class);
        }
        public static String format(String order) { return order.trim(); }
      }
      """;
  private static final String CART =
      """
      class Cart {
        private final Object lock = new Object();
        void pay(String order) {
          synchronized (lock) {
            Gateway.post(Gateway.format(order));
          }
        }
      }
      """;
  private static final String CHAIN =
      "Gateway.post (Gateway.java:3) -> Gateway.send (Gateway.java:6) -> RestTemplate.postForObject";

  @Test
  void theFindingNamesTheMonitorTheCallAndTheChain() {
    Finding finding = Project.of(CART, GATEWAY).finding(BLOCKING_IN_SYNCHRONIZED);

    assertThat(finding.message()).isEqualTo("HTTP call while holding 'lock'");
    assertThat(finding.subject()).isEqualTo("Gateway.post");
    assertThat(finding.relatedLines()).containsExactly(4);
    assertThat(finding.chains().stream().map(Hop::describe)).containsExactly(CHAIN);
    assertThat(finding.chains().get(0).get(0).source()).isEqualTo("shop/Gateway.java");
  }

  @Test
  void theChainIsTheSameThroughAnotherModule() {
    assertThat(chain(Project.of(CART).sibling(GATEWAY))).isEqualTo(CHAIN);
  }

  @Test
  void theChainIsTheSameThroughAnotherOrganisationsJar() {
    Project project =
        Project.of("import org.lib.Gateway;" + "\n" + CART).jar("package org.lib;\n" + GATEWAY);

    assertThat(chain(project)).isEqualTo(CHAIN.replace(":3", ":4").replace(":6", ":7"));
  }

  @Test
  void eachKindOfBlockingIsNamed() {
    check(
        """
        class Kinds {
          synchronized void network() throws Exception { new Socket("db", 1); } // finding: Network
          synchronized void jdbc(java.sql.Statement s) throws Exception { s.execute("x"); } // finding: Database
          synchronized void file(Path p) throws Exception { Files.readString(p); } // finding: File
          synchronized void jms(jakarta.jms.MessageProducer p) throws Exception { p.send(null); } // finding: Messag
          synchronized void process(Process p) throws Exception { p.waitFor(); } // finding
          synchronized void sleep() throws Exception { TimeUnit.SECONDS.sleep(1); } // finding: Sleep
          synchronized void future(Future<?> f) throws Exception { f.get(); } // finding: future
          synchronized void latch(CountDownLatch l) throws Exception { l.await(); } // finding: Wait
          synchronized void thread(Thread t) throws Exception { t.join(); } // finding: Wait
          synchronized void queue(BlockingQueue<?> q) throws Exception { q.take(); } // finding: Wait
        }
        """);
  }

  @Test
  void eachKindOfMonitorIsNamed() {
    check(
        """
        class Monitors {
          synchronized void method() throws Exception { Thread.sleep(1); } // finding: holding 'this'
          static synchronized void shared() throws Exception { Thread.sleep(1); } // finding: holding 'Monitors.class'
          void parameter(Object key) throws Exception { synchronized (key) { Thread.sleep(1); } } // finding: holding 'key'
          @lombok.Synchronized void lombok() throws Exception { Thread.sleep(1); } // finding: holding '$lock'
        }
        """);
  }

  @Test
  void eachCallInsideIsReportedOnceAndNoneOutside() {
    check(
        """
        class Cart {
          final Object inner = new Object();
          void pay() throws Exception {
            Thread.sleep(1);
            synchronized (this) {
              Thread.sleep(2); // finding
              synchronized (inner) {
                try {
                  Thread.sleep(3); // finding
                } finally {
                  Thread.sleep(4); // finding
                }
              }
            }
            Thread.sleep(5);
          }
        }
        """);
  }

  @Test
  void recursionEndsAndFindsTheWayOut() {
    check(
        """
        class Walk {
          synchronized void blocks() throws Exception { even(9); } // finding: Walk.odd (Walk.java:5) -> Thread.sleep
          synchronized int pure() { return ping(9); }
          void even(int n) throws Exception { if (n > 0) odd(n - 1); }
          void odd(int n) throws Exception { even(n - 1); Thread.sleep(1); }
          int ping(int n) { return n == 0 ? 0 : pong(n - 1); }
          int pong(int n) { return ping(n) + pong(n - 1); }
        }
        """);
  }

  @Test
  void aChainMayBeTwoThousandCallsDeep() {
    StringBuilder deep =
        new StringBuilder(
            "class Deep {\n  synchronized void enter() throws Exception { step0(); }\n");
    for (int i = 0; i < 2000; i++) {
      deep.append(
          "  void step%d() throws Exception { step%d(); step%d(); }\n".formatted(i, i + 1, i / 2));
    }
    deep.append("  void step2000() throws Exception { Thread.sleep(1); }\n}\n");

    List<Hop> chain = Project.of(deep.toString()).finding(BLOCKING_IN_SYNCHRONIZED).chains().get(0);

    assertThat(chain).hasSize(2002);
  }

  @Test
  void aCallbackThatRunsAtOnceIsReportedInside() {
    check(
        """
        class Cart {
          final Map<String, String> paid = new HashMap<>();
          synchronized void pay(List<String> orders, Optional<String> tip) {
            orders.forEach(order ->
                Gateway.post(order)); // finding
            orders.stream()
                .map(Gateway::post) // finding
                .toList();
            tip.ifPresent(Gateway::post); // finding
            paid.computeIfAbsent("a", key ->
                Gateway.post(key)); // finding
            retry(() ->
                Gateway.post("b")); // finding
            orders.forEach(new Consumer<String>() {
              public void accept(String order) { Gateway.post(order); } // finding
            });
          }
          static void retry(Runnable work) { for (int i = 0; i < 3; i++) work.run(); }
        }
        """,
        GATEWAY);
  }

  @Test
  void codeThatRunsLaterOrElsewhereIsLeftAlone() {
    check(
        """
        class Cart {
          Runnable stored;
          final List<Runnable> later = new ArrayList<>();
          synchronized Stream<String> pay(Executor pool, List<String> orders) {
            stored = () -> Gateway.post("a");
            later.add(() -> Gateway.post("b"));
            pool.execute(() -> Gateway.post("c"));
            new Thread(() -> Gateway.post("d")).start();
            keep(() -> Gateway.post("e"));
            CompletableFuture.supplyAsync(() -> Gateway.post("f"), pool);
            class Local { void run() { Gateway.post("g"); } }
            return orders.stream().map(Gateway::post);
          }
          void keep(Runnable work) { later.add(work); }
        }
        """,
        GATEWAY);
  }

  @Test
  void aStreamIsJudgedByWhereItLeadsAlsoThroughHelpers() {
    check(
        """
        class Export {
          static void write(OutputStream out) throws IOException { header(new DataOutputStream(out)); }
          static void header(DataOutputStream out) throws IOException { out.writeInt(1); out.flush(); }
          static Writer buffer() { return new BufferedWriter(new StringWriter()); }
          synchronized void memory(byte[] bytes) throws IOException {
            write(new ByteArrayOutputStream());
            buffer().write("x");
            new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes))).readLine();
            new BufferedReader(new StringReader("x")).readLine();
          }
          synchronized void remote(Socket socket) throws IOException {
            write(socket.getOutputStream()); // finding: Export.header
          }
        }
        """);
  }

  @Test
  void loggingAndTheConsoleAreLeftAlone() {
    check(
        """
        class Cart {
          synchronized void note(Exception e) {
            org.slf4j.LoggerFactory.getLogger(Cart.class).warn("failed", e);
            java.util.logging.Logger.getGlobal().info("failed");
            System.out.println("failed");
            System.err.printf("%s%n", e);
            e.printStackTrace();
          }
        }
        """);
  }

  @Test
  void waitIsReportedOnlyWhileAnotherMonitorStaysHeld() {
    check(
        """
        class Gate {
          final Object signal = new Object();
          synchronized void own() throws Exception { wait(); }
          synchronized void ownThroughHelper() throws Exception { pause(); }
          void pause() throws Exception { this.wait(10); }
          void only() throws Exception { synchronized (signal) { signal.wait(); } }
          synchronized void nested() throws Exception {
            synchronized (signal) { signal.wait(); } // finding: holding 'this'
          }
          synchronized void nestedThroughHelper() throws Exception {
            only(); // finding: Object.wait
          }
        }
        """);
  }

  @Test
  void aDoneFutureAndUntimedQueueCallsAreLeftAlone() {
    check(
        """
        class Cart {
          synchronized void peek(CompletableFuture<String> f, BlockingQueue<String> queue) throws Exception {
            if (f.isDone()) queue.offer(f.get());
            if (true == f.isDone()) f.get();
            CompletableFuture.completedFuture("a").join();
            queue.poll();
            queue.poll(1, TimeUnit.SECONDS); // finding
          }
          static String now(Future<String> f) throws Exception { return f.isDone() == true ? f.get() : ""; }
          synchronized void throughHelper(Future<String> f) throws Exception { now(f); }
        }
        """);
  }

  @Test
  void aVirtualCallIsShownOnlyIfEveryImplementationBlocks() {
    check(
        """
        class Cart {
          interface Remote { void save(); }
          static class Rest implements Remote { public void save() { Gateway.post("a"); } }
          static class Soap implements Remote { public void save() { Gateway.post("b"); } }
          interface Store { void save(); }
          static class Cloud implements Store { public void save() { Gateway.post("c"); } }
          static class Memory implements Store { public void save() {} }
          interface Unknown { void save(); }
          synchronized void pay(Remote remote, Store store, Unknown unknown) {
            remote.save(); // finding
            store.save(); // note: only some
            unknown.save();
            Store known = new Cloud();
            known.save(); // finding
          }
        }
        """,
        GATEWAY);
  }

  private static final String CONNECTION =
      """
      class Connection {
        private final OutputStream out;
        Connection(Socket socket) throws IOException { out = new BufferedOutputStream(socket.getOutputStream()); }
        synchronized void send(byte[] frame) throws IOException {
          out.write(frame); // finding
        }
      }
      """;

  @Test
  void aMonitorMaySerialiseItsOwnStream() {
    check(CONNECTION.replace("// finding", "// note: serialise that very"));
  }

  @Test
  void butNotWhereItPinsAVirtualThread() {
    Project.of(CONNECTION).option(Option.PINNING).assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aUsersModelAddsAndRemovesBlockingCalls() {
    Project.of(
            """
            class Cart {
              interface Billing { void charge(); int size(); }
              synchronized void pay(Billing billing) {
                billing.charge(); // finding: HTTP
                billing.size();
                Gateway.post("a");
              }
            }
            """,
            GATEWAY)
        .model(
            """
            [http-call]
            shop.Cart.Billing#charge
            [never-blocks]
            shop.Gateway#post
            """)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void java8sAccessorsLeaveNoTraceInTheChain() {
    Project project =
        Project.of(
                """
                class Cart {
                  private void pause() throws Exception { Thread.sleep(1); }
                  class Step { void run() throws Exception { pause(); } }
                  synchronized void pay(Step step) throws Exception { step.run(); }
                }
                """)
            .release(8);

    assertThat(chain(project))
        .isEqualTo("Step.run (Cart.java:3) -> Cart.pause (Cart.java:2) -> Thread.sleep");
  }

  @Test
  void aChainRunsThroughConstructorsInitialisersAndBridges() {
    check(
        """
        class Cart {
          static class Session { final String token = Gateway.post("login"); }
          static class Admin extends Session {}
          interface Source<T> { T load(T key); }
          static class Remote implements Source<String> { public String load(String key) { return Gateway.post(key); } }
          record Receipt(String text) { Receipt { text = Gateway.post(text); } }
          synchronized void pay(Source<String> source) {
            new Admin(); // finding
            source.load("a"); // finding: Remote.load
            new Receipt("b"); // finding
          }
        }
        """,
        GATEWAY);
  }

  @Test
  void aHopInAFieldInitialiserIsOnThatFieldsLine() {
    check(
        """
        class Cart {
          static class Session {
            final String token = Gateway.post("login");
            Session() {}
          }
          private final Runnable refresh = () -> Gateway.post("refresh");
          void renew() { refresh.run(); }
          synchronized void pay() {
            new Session(); // finding: via new Session (Cart.java:3) -> Gateway.post
            renew(); // finding: new Cart (Cart.java:6) -> Gateway.post
          }
        }
        """,
        GATEWAY);
  }

  @Test
  void theCloseOfAResourceCounts() {
    check(
        """
        class Cart {
          static class Batch implements AutoCloseable { public void close() { Gateway.post("flush"); } }
          synchronized void pay() {
            try (Batch batch = new Batch()) { // finding: Batch.close
              batch.toString();
            }
          }
          void indirect() {
            try (Batch batch = new Batch()) {
              batch.toString();
            }
          }
          synchronized void refund() {
            indirect(); // finding: Batch.close
          }
        }
        """,
        GATEWAY);
  }

  private static void check(String... snippets) {
    Project.of(snippets).assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  private static String chain(Project project) {
    return Hop.describe(project.finding(BLOCKING_IN_SYNCHRONIZED).chains().get(0));
  }

  @Test
  void templateMethodRunsTheStepOfEachClassThatInheritsIt() {
    Project.of(
            """
            class Tokens {
              abstract static class Source {
                String token;
                abstract String fetch();
                public synchronized void renew() { token = fetch(); } // finding: HTTP call
                public synchronized String current() { return token; }
              }
              static class Fixed extends Source {
                String fetch() { return "token".trim(); }
              }
              static class Remote extends Source {
                String fetch() { return new org.springframework.web.client.RestTemplate().getForObject("/token", String.class); }
              }
              abstract static class Key {
                String key;
                abstract String fetch();
                public synchronized void renew() { key = fetch(); }
                public synchronized String current() { return key; }
              }
              static class FixedKey extends Key {
                String fetch() { return "key".trim(); }
              }
              static class RemoteKey extends Key {
                String fetch() { return new org.springframework.web.client.RestTemplate().getForObject("/key", String.class); }
                @Override public void renew() { key = fetch(); }
              }
            }
            """)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }
}
