package dev.threadlint.checks.rules.sharing;

import static dev.threadlint.checks.catalog.RuleId.HEAVY_THREAD_LOCAL;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import dev.threadlint.checks.catalog.Option;
import org.junit.jupiter.api.Test;

class HeavyThreadLocalTest {
  @Test
  void findsWhatIsCostlyWhereThreadsAreVirtual() {
    spring(
            """
            import java.text.*; import java.security.*;

            public class Caches {
              private static final int SIZE = 16 * 1024;
              static final ThreadLocal<char[]> CHARS = ThreadLocal.withInitial(() -> new char[4096]); // finding: a buffer of 8 KB
              static final ThreadLocal<java.nio.ByteBuffer> BUFFER = ThreadLocal.withInitial(() -> java.nio.ByteBuffer.allocateDirect(SIZE)); // finding: 16 KB
              static final ThreadLocal<DateFormat> FORMAT = new ThreadLocal<>() { // finding: a SimpleDateFormat
                @Override protected DateFormat initialValue() { return new SimpleDateFormat("y"); }
              };
              static final ThreadLocal<NumberFormat> MADE = ThreadLocal.withInitial(Caches::make); // finding: Spring's configuration
              static final ThreadLocal<StringBuilder> LATE = new ThreadLocal<>(); // finding
              static final ThreadLocal<byte[]> SMALL = ThreadLocal.withInitial(() -> new byte[512]);
              static final ThreadLocal<StringBuilder> EMPTY = ThreadLocal.withInitial(StringBuilder::new);
              static final ThreadLocal<java.sql.Connection> CURRENT = new ThreadLocal<>();
              private static NumberFormat make() { return new DecimalFormat("0"); }
              public static void bind(java.sql.Connection given) { CURRENT.set(given); }
              public static List<Object> use() {
                if (LATE.get() == null) { LATE.set(new StringBuilder(SIZE)); }
                return List.of(CHARS.get(), BUFFER.get(), FORMAT.get(), MADE.get(), SMALL.get(), EMPTY.get(), CURRENT.get());
              }
            }
            """)
        .option(Option.VIRTUAL_THREADS)
        .assertMarked(HEAVY_THREAD_LOCAL);
  }

  @Test
  void isSilentWhereNothingShowsVirtualThreads() {
    spring(
            """
            public class Caches {
              static final ThreadLocal<byte[]> BUFFER = ThreadLocal.withInitial(() -> new byte[65536]);
              public static byte[] use() { return BUFFER.get(); }
            }
            """)
        .assertMarked(HEAVY_THREAD_LOCAL);
  }

  @Test
  void pinningSaysThatThreadsAreVirtual() {
    spring(
            """
            public class Caches {
              static final ThreadLocal<byte[]> BUFFER = ThreadLocal.withInitial(() -> new byte[65536]); // finding: pinning
              public static byte[] use() { return BUFFER.get(); }
            }
            """)
        .option(Option.PINNING)
        .assertMarked(HEAVY_THREAD_LOCAL);
  }
}
