package dev.threadlint.checks.engine;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.GateRun;
import dev.threadlint.checks.harness.Project;
import dev.threadlint.checks.harness.Source;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * After an edit, the results that are not called outdated are those that a fresh run would give.
 */
class OutdatedTest {
  private static final String CART =
      """
      class Cart {
        synchronized void pay(Store store) throws Exception { Thread.sleep(1); Billing.charge(); store.save(); }
      }
      """;
  private static final String BILLING =
      "class Billing { static void charge() throws Exception { Wire.send(); } }";
  private static final String WIRE = "class Wire { static void send() throws Exception { %s } }";
  private static final String STORE = "interface Store { void save() throws Exception; }";
  private static final String DISK =
      "class Disk implements Store { public void save() throws Exception { Thread.sleep(1); } }";
  private static final String INBOX = "class Inbox { Object mail = new LinkedBlockingQueue<>(); }";
  private static final String SLEEP = "Thread.sleep(1);";

  /** For each file, its versions. Any choice of them compiles. */
  private static final String[][] VERSIONS = {
    {CART},
    {STORE},
    {BILLING, "class Billing { static void charge() {} }", "\n" + BILLING},
    {
      WIRE.formatted(""),
      WIRE.formatted(SLEEP),
      WIRE.formatted("Billing.charge(); " + SLEEP),
      WIRE.formatted("new Socket(\"a\", 1);")
    },
    {DISK, DISK.replace(SLEEP, "Wire.send();"), DISK.replace(SLEEP, "")},
    {
      "class Memory {}",
      "class Memory implements Store { public void save() {} }",
      "class Memory { Store store = () -> {}; }"
    },
    {
      "class Tenants { static final ThreadLocal<String> ID = new ThreadLocal<>(); static void set() { ID.set(\"a\"); } static void clear() { ID.remove(); } }",
      "class Tenants { private static final ThreadLocal<String> ID = new ThreadLocal<>(); static void set() { ID.set(\"a\"); } static void clear() {} }",
      "class Tenants { static void set() {} static void clear() {} }"
    },
    {
      "class Jobs { void run(Runnable job) { Tenants.set(); try { job.run(); } finally { Tenants.clear(); } } }",
      "class Jobs { void run(Runnable job) { Tenants.set(); job.run(); } }"
    },
    {
      "class Sizes { static int limit() { return 8; } }",
      "class Sizes { static int limit() { return Integer.MAX_VALUE; } }"
    },
    {
      "class Inbox { Object mail = new LinkedBlockingQueue<>(Sizes.limit()); Object spare = new LinkedBlockingQueue<>(); }"
    },
    {
      "class Mailer { public void send() {} }",
      "class Mailer { @org.springframework.scheduling.annotation.Async public void send() {} }"
    },
    {"class Signup extends Mailer { void register() { send(); } }"},
    {
      "class Left { static synchronized void enter() { Right.touch(); } static synchronized void touch() {} }",
      "class Left { static synchronized void enter() {} static synchronized void touch() {} }"
    },
    {
      "class Right { static synchronized void enter() { Left.touch(); } static synchronized void touch() {} }",
      "class Right { static void enter() { Left.touch(); } static synchronized void touch() {} }"
    },
    {"class Meter { volatile int ticks; }", "class Meter { int ticks; }"},
    {"class Clock { void tick(Meter meter) { meter.ticks++; } }"}
  };

  private final Build build = new Build(List.of());
  private final Settings settings = Project.settings(Set.of());
  private final Map<String, Analysed> cache = new HashMap<>();
  private Dependencies earlier = new Dependencies("", List.of(), List.of(), Map.of());

  private record Analysed(Source source, Pick pick, FileResult result) {}

  @AfterEach
  void close() {
    build.close();
  }

  @Test
  void nothingIsAnalysedAgainWhenNothingChanged() {
    String[] files = {CART, BILLING, WIRE.formatted(""), STORE, DISK, INBOX};

    assertThat(rebuild(files)).containsExactly("shop/Cart.java", "shop/Inbox.java");
    assertThat(rebuild(files)).isEmpty();
  }

  @Test
  void anEditTwoCallsAwayOutdatesTheCallerAlone() {
    rebuild(CART, BILLING, WIRE.formatted(""), STORE, DISK, INBOX);
    rebuild(CART, BILLING, WIRE.formatted(""), STORE, DISK, INBOX);

    assertThat(rebuild(CART, BILLING, WIRE.formatted(SLEEP), STORE, DISK, INBOX))
        .containsExactly("shop/Cart.java");
  }

  @Test
  void aNewImplementationOutdatesVirtualCalls() {
    rebuild(CART, BILLING, WIRE.formatted(""), STORE, DISK, INBOX);
    String memory = "class Memory implements Store { public void save() {} }";

    assertThat(rebuild(CART, BILLING, WIRE.formatted(""), STORE, DISK, INBOX, memory))
        .containsExactly("shop/Cart.java");
  }

  @Test
  void anotherVersionOfAJarOutdatesItsCallers() {
    build.dependency("wire.jar", Project.sources(WIRE.formatted("")));
    rebuild(CART, BILLING, STORE, INBOX);
    build.dependency("wire.jar", Project.sources(WIRE.formatted(SLEEP)));

    assertThat(rebuild(CART, BILLING, STORE, INBOX)).containsExactly("shop/Cart.java");
  }

  @Test
  void randomEditsNeverLeaveAStaleResult() {
    Random random = new Random(7);
    String[] files = Stream.of(VERSIONS).map(versions -> versions[0]).toArray(String[]::new);
    int all = rebuild(files).size();
    int analysed = 0;
    int edits = 20;

    for (int edit = 0; edit < edits; ) {
      int file = random.nextInt(files.length);
      String version = VERSIONS[file][random.nextInt(VERSIONS[file].length)];
      if (!version.equals(files[file])) {
        files[file] = version;
        analysed += rebuild(files).size();
        edit++;
      }
    }

    assertThat(analysed).isLessThan(all * edits);
  }

  /**
   * Builds as the gate's cache would, checks that against a fresh run, and says what it analysed.
   */
  @com.google.errorprone.annotations.CanIgnoreReturnValue
  private List<String> rebuild(String... snippets) {
    List<Source> sources = Project.sources(snippets);
    build.compile(sources);
    try (GateRun run = new GateRun(build, settings);
        GateRun fresh = new GateRun(build, settings)) {
      Set<String> outdated = run.module().outdated(earlier);
      Map<String, Pick> picks = new TreeMap<>();
      SortedMap<String, FileResult> results = new TreeMap<>();
      for (Source source : sources) {
        Pick pick = run.pick(source.path());
        Analysed known = cache.get(source.path());
        if (pick.isEmpty()) {
          cache.remove(source.path());
        } else if (known != null
            && known.source().equals(source)
            && known.pick().covers(pick)
            && Collections.disjoint(outdated, run.classes().get(source.path()))) {
          results.put(source.path(), known.result());
        } else {
          picks.put(source.path(), pick);
        }
      }
      results.putAll(run.picked(picks.keySet()));
      for (Source source : sources) {
        if (picks.containsKey(source.path())) {
          cache.put(
              source.path(),
              new Analysed(source, picks.get(source.path()), results.get(source.path())));
        }
      }
      earlier = run.module().dependencies();
      assertWithMessage("%s", String.join("\n", snippets))
          .that(GateRun.findings(results))
          .isEqualTo(GateRun.findings(fresh.full()));
      return List.copyOf(picks.keySet());
    }
  }
}
