package dev.threadlint.checks.rules.blocking;

import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;
import static dev.threadlint.checks.catalog.RuleId.REMOTE_CALL_IN_TRANSACTION;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

/** The means by which a model describes a whole kind of client, in both readers. */
class ModelledCallsTest {
  @Test
  void aResultTypeTellsOperationsFromAccessors() {
    Project.of(
            """
            class Files {
              synchronized void use(cloud.Store store) {
                store.put("a"); // finding: HTTP call
                store.putLater("a");
                store.region();
              }
            }
            """)
        .jar(
            "package cloud; public interface Client {}",
            "package cloud; public class Reply {}",
            """
            package cloud;
            public interface Store extends Client {
              class Stored extends Reply {}
              default Stored put(String key) { throw new UnsupportedOperationException(); }
              java.util.concurrent.Future<Stored> putLater(String key);
              String region();
            }
            """)
        .model("[http-call]\ncloud.Client+#* -> cloud.Reply")
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aMethodThatGivesADeferredResultDoesNotWait() {
    Project.of(
            """
            class Files {
              interface Later {}
              interface Api {}
              interface Store extends Api { String now(); Later later(); }
              synchronized void use(Store store) {
                store.now(); // finding
                store.later();
              }
            }
            """)
        .model("[http-call]\nshop.Files.Api+#*\n[deferred-result]\nshop.Files.Later")
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aWaitForAnAsynchronousClientIsARemoteCall() {
    Project.of(
            """
            import java.net.http.*;
            class Orders {
              HttpClient http;
              final CompletableFuture<?> token = fetch(null);
              CompletableFuture<?> fetch(HttpRequest request) {
                return http.sendAsync(request, HttpResponse.BodyHandlers.ofString());
              }
              @org.springframework.transaction.annotation.Transactional
              public void awaited(HttpRequest request) {
                fetch(request).thenApply(String::valueOf).join(); // finding: HTTP call inside
              }
              @org.springframework.transaction.annotation.Transactional
              public void others(HttpRequest request, CompletableFuture<?> given) {
                fetch(request);
                given.join();
                token.join();
              }
            }
            """)
        .assertMarked(REMOTE_CALL_IN_TRANSACTION);
  }

  @Test
  void aLazyResultBlocksWhereItIsRead() {
    Project.of(
            """
            class Rows {
              interface Table { Iterable<String> rows(); java.util.stream.Stream<String> stream(); }
              Object kept;
              synchronized void read(Table table) {
                for (String row : table.rows()) kept = row; // finding
                String.join(",", table.rows()); // finding
                table.stream().map(String::trim).count(); // finding
              }
              synchronized void keep(Table table, List<Object> all) {
                kept = table.rows();
                all.add(table.rows());
                kept = table.stream().map(String::trim);
              }
            }
            """)
        .model("[database-call]\nshop.Rows.Table#*\n[lazy-result]\nshop.Rows.Table#*")
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aKeptFunctionBlocksWhereItIsRun() {
    Project.of(
            """
            class Prices {
              interface Guard {
                Guard of(Runnable task);
                Guard twice();
                Runnable done();
                void go();
              }
              final Runnable slow;
              final Runnable fast;
              Prices(Guard guard) {
                slow = guard.of(() -> java.util.concurrent.locks.LockSupport.park()).twice().done();
                fast = guard.of(() -> {}).done();
              }
              synchronized void use(Guard guard) {
                slow.run(); // finding: LockSupport.park
                guard.of(slow).go(); // finding: LockSupport.park
                fast.run();
                guard.of(slow).done();
              }
            }
            """)
        .model(
            """
            [keeps-function]
            shop.Prices.Guard#of, twice, done
            [runs-kept]
            shop.Prices.Guard#go
            """)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aPlainInterfaceIsRemoteWhereAProxyIsInjected() {
    Project.of(
            """
            class Checkout {
              @interface Remote { boolean async() default false; }
              interface Billing { void charge(); java.util.concurrent.Future<?> later(); }
              interface Stock { void reserve(); }
              interface Mail { void send(); }
              interface Audit { void log(); }
              static class LocalStock implements Stock { public void reserve() {} }
              @Remote Billing billing;
              @Remote Stock stock;
              @Remote(async = true) Mail mail;
              @Remote void setAudit(Audit audit) {}
              synchronized void use(Billing passed, Stock either, Audit audit) {
                billing.charge(); // finding: HTTP call
                passed.charge(); // finding
                stock.reserve(); // finding
                audit.log(); // finding
                billing.later();
                either.reserve();
                mail.send();
              }
            }
            """)
        .model("[remote-proxy]\n@shop.Checkout.Remote")
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aSocketAddressLooksUpItsHost() {
    Project.of(
            """
            class Peers {
              private SocketAddress own;
              synchronized void use(String host, ServerSocket server) throws Exception {
                new InetSocketAddress(host, 80); // finding: Network IO
                InetAddress.getLocalHost(); // finding: Network IO
                new InetSocketAddress("127.0.0.1", 80);
                new InetSocketAddress("localhost", 80);
                new InetSocketAddress(80);
                InetSocketAddress.createUnresolved(host, 80);
                server.bind(new InetSocketAddress(host, 80));
                own = new InetSocketAddress(host, 81);
                server.bind(own);
                self(); // note: first use
              }
              String self() throws Exception { return InetAddress.getLocalHost().getHostName(); }
            }
            """)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }
}
