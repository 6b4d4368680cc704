package dev.threadlint.gate.audit;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What counts as a pin, and as reached. */
class AuditReachTest {
  private static final String STORE =
      "package api; public interface Store { void save() throws Exception; }";

  private AuditedProject project;

  @BeforeEach
  void start(@TempDir Path folder) {
    project = new AuditedProject(folder);
  }

  private static String store(String name) {
    return "package impl; public class %s implements api.Store { public synchronized void save() throws Exception { Thread.sleep(9); } }"
        .formatted(name);
  }

  @Test
  void aMonitorPinsWhateverItIsForAndALockDoesNot() throws IOException {
    project.jar(
        "client",
        """
        package lib;
        import java.io.*;
        import java.util.concurrent.*;
        public class Client {
          static Object settings;
          final OutputStream out;
          final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
          final java.util.concurrent.locks.Lock lock = new java.util.concurrent.locks.ReentrantLock();
          final ConcurrentMap<String, Object> peers = new ConcurrentHashMap<>();
          boolean ready;
          public Client(java.net.Socket socket) throws IOException { out = socket.getOutputStream(); }
          public synchronized void send(byte[] frame) throws IOException { out.write(frame); }
          public void deep() throws IOException { synchronized (out) { flush(); } }
          private void flush() throws IOException { out.flush(); }
          public synchronized void await() throws Exception { while (!ready) wait(); }
          public Object peer(String host) { return peers.computeIfAbsent(host, Client::connect); }
          public void lent() { guarded(() -> connect("a")); }
          private synchronized void guarded(Runnable work) { work.run(); }
          public static synchronized Object settings() { if (settings == null) settings = connect("s"); return settings; }
          public synchronized void collect(byte[] frame) throws IOException { buffer.write(frame); }
          public void locked() throws IOException { lock.lock(); try { out.flush(); } finally { lock.unlock(); } }
          static Object connect(String host) {
            try { return new java.net.Socket(host, 1); } catch (IOException e) { throw new UncheckedIOException(e); }
          }
        }
        """);

    assertThat(project.findings())
        .containsExactly(
            "error Client#send",
            "error Client#deep",
            "error Client#await",
            "error Client#peer",
            "error Client#lent",
            "note Client#settings");
  }

  @Test
  void aListedResourceIsNoHttpCallAndALocalObjectsFirstUseIsEveryCall() throws IOException {
    project.jar(
        "lease",
        """
        package lib;
        import java.net.URL;
        public class Pool {
          public synchronized void fetch(String address) throws Exception { new URL(address).openStream(); }
          public synchronized void load() throws Exception { for (URL url : listed()) url.openStream(); }
          URL[] listed() throws Exception {
            return java.util.Collections.list(ClassLoader.getSystemResources("a")).toArray(new URL[0]);
          }
          public java.util.concurrent.Callable<Object> lease() {
            return new java.util.concurrent.Callable<>() {
              volatile Object endpoint;
              public synchronized Object call() throws Exception {
                if (endpoint != null) return endpoint;
                endpoint = new java.net.Socket("host", 1);
                return endpoint;
              }
            };
          }
        }
        """);

    assertThat(project.findings()).containsExactly("error Pool#fetch", "error Pool.1#call");
  }

  @Test
  void aStreamThatTheJarOpensOnTheConsoleIsOnlySuspected() throws IOException {
    project.jar(
        "log",
        """
        package lib;
        public class Log {
          private final java.io.PrintStream out;
          Log(java.io.PrintStream out) { this.out = out; }
          public static Log console() { return new Log(System.out); }
          public synchronized void info(String text) { out.println(text); }
        }
        """);

    assertThat(project.findings()).containsExactly("note Log#info");
  }

  @Test
  void aStreamThatIsWrappedAnewInManyPlacesIsStillItsSocket() throws IOException {
    StringBuilder wrappers = new StringBuilder();
    for (int i = 0; i < 40; i++) {
      wrappers.append("void wrap%d() { in = new java.io.BufferedInputStream(in); }".formatted(i));
    }
    project.jar(
        "wire",
        """
        package lib;
        public class Wire {
          private java.io.InputStream in;
          void open(java.net.Socket socket) throws Exception { in = socket.getInputStream(); }
          public synchronized int read() throws Exception { return in.read(); }
          %s
        }
        """
            .formatted(wrappers));

    assertThat(project.findings()).containsExactly("error Wire#read");
    assertThat(project.console.text()).contains("Network IO in Wire.read");
  }

  @Test
  void onlyWhatRunsOnOurThreadWhileOthersWorkIsAnError() throws IOException {
    project.jar(
        "client",
        """
        package lib;
        import java.util.concurrent.*;
        public class Client {
          Executor pool;
          public void call() throws Exception {
            pool.execute(() -> pooled());
            later(new Runnable() { public void run() { handed(); } });
            java.util.List.of(1).forEach(each -> inLambda());
            try { plain(); } catch (RuntimeException e) { recover(); }
          }
          private void later(Runnable task) { pool.execute(task); }
          public java.io.InputStream open() { return new Body(); }
          synchronized void plain() { nap(); }
          synchronized void inLambda() { nap(); }
          synchronized void pooled() { nap(); }
          synchronized void handed() { nap(); }
          synchronized void recover() { nap(); }
          public synchronized void warmUp() { nap(); }
          public synchronized void unused() { nap(); }
          static void nap() { try { Thread.sleep(9); } catch (InterruptedException e) { Thread.currentThread().interrupt(); } }
          static class Body extends java.io.InputStream { public synchronized int read() { nap(); return 0; } }
        }
        """);
    project.own(
        """
        package shop;
        public class Shop {
          lib.Client client;
          public static void main(String[] args) { new lib.Client().warmUp(); }
          public int order() throws Exception { client.call(); return client.open().read(); }
        }
        """);

    assertThat(project.findings())
        .containsExactly(
            "error Client#plain",
            "error Client#inLambda",
            "error Client.Body#read",
            "warning Client#pooled",
            "warning Client#handed",
            "warning Client#recover",
            "warning Client#warmUp",
            "warning Client#unused");
  }

  @Test
  void theOnlyImplementationIsReachedAndOneOfSeveralOnlyIfItIsMadeOrProvided() throws IOException {
    project.jar("api", STORE);
    project.jar(
        "one",
        store("One"),
        "package impl; public class Counting implements api.Store { api.Store to; public void save() throws Exception { to.save(); } }");
    String shop =
        "package shop; public class Shop { api.Store store%s; public void order() throws Exception { store.save(); } }";
    project.own(shop.formatted(""));
    assertThat(project.findings()).containsExactly("error One#save");

    Map<String, byte[]> two = project.classes(store("Two"));
    project.jar("two", two);
    assertThat(project.findings()).containsExactly("warning One#save", "warning Two#save");
    assertThat(project.console.text()).contains("not shown to be in use");

    project.own(shop.formatted(" = new impl.One()"));
    assertThat(project.findings()).containsExactly("error One#save", "warning Two#save");

    project.own(shop.formatted(""));
    two.put("META-INF/services/api.Store", "\uFEFFimpl.Two # ours\r\n\r\n".getBytes(UTF_8));
    project.jar("two", two);
    assertThat(project.findings()).containsExactly("error Two#save", "warning One#save");
  }

  @Test
  void depthWeighsNothingButManyConditionsInALibraryMakeASidePath() throws IOException {
    for (int conditions : new int[] {3, 8}) {
      StringBuilder steps = new StringBuilder();
      for (int i = 0; i < 30; i++) {
        steps.append(
            "public void step%d() throws Exception { %s step%d(); }"
                .formatted(i, i < conditions ? "if (on)" : "", i + 1));
      }
      project.jar(
          "deep",
          "package lib; public class Deep { boolean on; %s synchronized void step30() throws Exception { wait(); } }"
              .formatted(steps));
      project.own(
          "package shop; public class Shop { public void order(lib.Deep deep) throws Exception { deep.step0(); } }");

      assertThat(project.findings())
          .containsExactly(conditions == 3 ? "error Deep#step30" : "warning Deep#step30");
    }
  }

  @Test
  void aTemplateIsReachedOnlyIfASubclassThatBlocksIsMade() throws IOException {
    project.jar(
        "log",
        "package lib; public abstract class Sink { public synchronized void log() throws Exception { append(); } abstract void append() throws Exception; }",
        "package lib; public class Quiet extends Sink { void append() {} }",
        "package lib; public class Slow extends Sink { void append() throws Exception { Thread.sleep(9); } }");
    String shop =
        "package shop; public class Shop { lib.Sink sink = new lib.%s(); public void order() throws Exception { sink.log(); } }";

    project.own(shop.formatted("Quiet"));
    assertThat(project.findings()).containsExactly("warning Sink#log");
    project.own(shop.formatted("Slow"));
    assertThat(project.findings()).containsExactly("error Sink#log");
  }

  @Test
  void aClassThatAnEarlierJarHidesIsNotReached() throws IOException {
    project.jar("new", "package lib; public class Client { public void send() {} }");
    project.jar(
        "old",
        "package lib; public class Client { public synchronized void send() throws Exception { Thread.sleep(9); } }");
    project.own(
        "package shop; public class Shop { public void order(lib.Client client) throws Exception { client.send(); } }");

    assertThat(project.findings()).containsExactly("warning Client#send");
  }

  /** A concrete class of a JDBC interface, whose other methods refuse. */
  private static String jdbc(String name, Class<?> api, String method, String code) {
    StringBuilder text =
        new StringBuilder(
            "package db; public class "
                + name
                + " implements "
                + api.getName()
                + " { java.net.Socket socket;");
    for (java.lang.reflect.Method each : api.getMethods()) {
      if (java.lang.reflect.Modifier.isAbstract(each.getModifiers())) {
        List<String> parameters = new ArrayList<>();
        for (Class<?> type : each.getParameterTypes()) {
          parameters.add(type.getCanonicalName() + " p" + parameters.size());
        }
        boolean chosen =
            each.getName().equals(method) && (parameters.isEmpty() || method.equals("connect"));
        text.append(
            "public %s %s %s(%s) { %s throw new IllegalStateException(); }"
                .formatted(
                    chosen ? "synchronized" : "",
                    each.getReturnType().getCanonicalName(),
                    each.getName(),
                    String.join(",", parameters),
                    chosen ? code : ""));
      }
    }
    return text + "}";
  }

  private void addDriver() throws IOException {
    String io =
        "try { socket.getInputStream().read(); return null; } catch (java.io.IOException e) {}";
    project.jar(
        "driver",
        jdbc("Driver", java.sql.Driver.class, "connect", io),
        jdbc("Session", java.sql.Connection.class, "", ""),
        jdbc("Query", java.sql.PreparedStatement.class, "executeQuery", io));
  }

  @Test
  void aRepositoryThatHasNoCodeLeadsToTheDriver() throws IOException {
    addDriver();
    project.jar(
        "spring-data",
        "package org.springframework.data.repository; public interface Repository {}",
        "package org.springframework.data.mongodb.repository; public interface MongoRepository extends org.springframework.data.repository.Repository {}");
    String shop =
        """
        package shop;
        public class Shop {
          interface Orders extends org.springframework.data.%s { Object findByName(String name); }
          public Object order(Orders orders) { return orders.findByName("a"); }
        }
        """;

    project.own(shop.formatted("repository.Repository"));
    assertThat(project.findings())
        .containsExactly("error Query#executeQuery", "warning Driver#connect");
    assertThat(project.console.text())
        .contains(
            "via Shop.order (Shop.java:4) -> Orders.findByName -> PreparedStatement.executeQuery -> Query.executeQuery");

    project.own(shop.formatted("mongodb.repository.MongoRepository"));
    assertThat(project.findings())
        .containsExactly("warning Query#executeQuery", "warning Driver#connect");
    assertThat(project.console.text())
        .contains("on the query path. No call of the project is seen to reach it.");
  }

  @Test
  void connectingIsAnErrorUnlessADataSourceDecidesWhen() throws IOException {
    addDriver();
    String shop =
        "package shop; public class Shop { javax.sql.DataSource pool; public Object order() throws Exception { return %s; } }";

    project.own(shop.formatted("java.sql.DriverManager.getConnection(\"jdbc:db\")"));
    assertThat(project.findings()).contains("error Driver#connect");
    project.own(shop.formatted("pool.getConnection()"));
    assertThat(project.findings()).contains("warning Driver#connect");
  }
}
