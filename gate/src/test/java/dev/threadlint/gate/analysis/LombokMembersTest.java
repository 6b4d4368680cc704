package dev.threadlint.gate.analysis;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.gate.ScratchModule.findings;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.gate.ScratchModule;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Lombok only adds is taken from the class files. Every file in full runs Lombok itself. */
class LombokMembersTest {
  private static final String IMPORTS =
      """
      package shop; import java.util.*; import java.util.concurrent.*; \
      import lombok.AccessLevel; import lombok.AllArgsConstructor; import lombok.Data; \
      import lombok.Getter; import lombok.NoArgsConstructor; import lombok.RequiredArgsConstructor; \
      import lombok.Setter; import lombok.ToString; import lombok.experimental.Accessors; \
      import lombok.extern.java.Log; \
      """;

  private ScratchModule module;

  @BeforeEach
  void useLombok(@TempDir Path folder) {
    module = new ScratchModule(folder);
    module.useLombok();
  }

  @Test
  void aLoggerAndAConstructorForFinalFields() throws Exception {
    assertFoundWithoutLombok(
        """
        @Log @RequiredArgsConstructor(access = AccessLevel.PRIVATE, onConstructor_ = @Deprecated)
        class Cart {
          private static final String NAME = log.getName();
          private final Future<String> reply;
          synchronized Cart pay() throws Exception {
            log.info(NAME + reply.get());
            return new Cart(reply);
          }
        }
        """,
        "Cart.java:6 BlockingInSynchronized");
  }

  @Test
  void accessorsKeepTheirGenericTypes() throws Exception {
    assertFoundWithoutLombok(
        """
        @Data @Accessors(chain = true)
        class Cart<T extends Future<?>> {
          class Line<U> { T reply; }
          private Map<? super String, ? extends List<T[]>> replies;
          @ToString.Exclude private Line<int[][]> line;
          private Map.Entry<?, Long> pause;
          synchronized void pay() throws Exception {
            setLine(null).getReplies().get("a").get(0)[0].get();
            getLine().reply.get();
            Thread.sleep(getPause().getValue());
          }
        }
        """,
        "Cart.java:8 BlockingInSynchronized",
        "Cart.java:9 BlockingInSynchronized",
        "Cart.java:10 BlockingInSynchronized");
  }

  @Test
  void aGetterHidesAMethodOfTheOuterClass() throws Exception {
    assertFoundWithoutLombok(
        """
        class Cart {
          int getSize() throws Exception { Thread.sleep(5); return 1; }
          class Line {
            @Getter private int size;
            synchronized void pay() throws Exception { Thread.sleep(
                getSize()); }
          }
        }
        """,
        "Cart.java:5 BlockingInSynchronized");
  }

  @Test
  void enumsInnerClassesAndRecords() throws Exception {
    assertFoundWithoutLombok(
        """
        class Cart {
          @Getter @AllArgsConstructor enum Speed { SLOW(9, List.of()); final long millis; final List<String> tags; }
          @AllArgsConstructor class Line { final int count; }
          @AllArgsConstructor class Lines { final List<Line> all; }
          @Log record Price(int cents) { static String name() { return log.getName(); } }
          synchronized void pay() throws Exception {
            Thread.sleep(Speed.SLOW.getMillis() + new Lines(List.of(new Line(1))).hashCode() + Price.name().length());
          }
        }
        """,
        "Cart.java:7 BlockingInSynchronized");
  }

  @Test
  void generatedConstructorsOfQueuesAndOfClassesThatMakeThem() throws Exception {
    assertFoundWithoutLombok(
        """
        @RequiredArgsConstructor class Cart {
          final String name;
          final Queue<String> lines = new LinkedBlockingQueue<>();
          @NoArgsConstructor static class Backlog extends LinkedBlockingQueue<String> {}
          @AllArgsConstructor static class Named extends LinkedBlockingQueue<String> { String name; }
        }
        """,
        "Cart.java:3 UnboundedQueue",
        "Cart.java:4 UnboundedQueue",
        "Cart.java:5 UnboundedQueue");
  }

  @Test
  void aLocalClassNeedsLombokAfterAll() throws Exception {
    assertFound(
        """
        class Cart {
          int getSize() throws Exception { Thread.sleep(5); return 1; }
          void pay() {
            class Line {
              @Getter private int size;
              synchronized void pay() throws Exception { Thread.sleep(
                  getSize()); }
            }
          }
        }
        """,
        "Cart.java:6 BlockingInSynchronized");
  }

  @Test
  void aWrittenConstructorOfTheSameLengthNeedsLombokAfterAll() throws Exception {
    assertFound(
        """
        @AllArgsConstructor class Cart {
          String name;
          Cart(Object other) throws Exception { Thread.sleep(5); }
          synchronized void copy() throws Exception {
            new Cart("plain");
            new Cart(1);
          }
        }
        """,
        "Cart.java:6 BlockingInSynchronized");
  }

  @Test
  void aLazyGetterNeedsLombok() throws Exception {
    assertFound(
        """
        class Cart {
          @Getter(lazy = true) private final Queue<String> lines = new LinkedBlockingQueue<>();
        }
        """,
        "Cart.java:2 UnboundedQueue");
    module.loseLombok();

    assertThat(assertThrows(AnalysisException.class, () -> module.analyseAfresh(false)))
        .hasMessageThat()
        .contains("Cannot start Lombok");
  }

  private void assertFoundWithoutLombok(String code, String... expected) throws Exception {
    ModuleResult full = assertFound(code, expected);
    module.loseLombok();
    assertThat(module.analyseAfresh(false).files()).isEqualTo(full.files());
  }

  @com.google.errorprone.annotations.CanIgnoreReturnValue
  private ModuleResult assertFound(String code, String... expected) throws Exception {
    module.write("shop/Cart.java", IMPORTS + code);
    module.compile();
    ModuleResult full = module.analyseAfresh(true);

    assertThat(findings(full)).containsExactlyElementsIn(expected);
    assertThat(module.analyseAfresh(false).files()).isEqualTo(full.files());
    return full;
  }
}
