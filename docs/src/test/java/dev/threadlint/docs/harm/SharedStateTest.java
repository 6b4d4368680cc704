package dev.threadlint.docs.harm;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.docs.manual.Variant.FAULTY;
import static dev.threadlint.docs.manual.Variant.FIXED;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.Futures;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Variant;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Faults in which a second request comes in while the first is half done. */
class SharedStateTest {
  @AutoClose final Application app = new Application();
  @AutoClose final Workers worker = new Workers(1);

  private void meanwhile(Callable<?> secondRequest) {
    Futures.getUnchecked(worker.submit(secondRequest));
  }

  @Nested
  class SharedUnsafeObject {
    @Test
    void faultyHashesOnlyAPartOfTheUpload() throws Exception {
      assertThat(hashOfOneAndTwo(FAULTY)).isEqualTo(sha256((byte) 2));
    }

    @Test
    void fixedHashesAllOfIt() throws Exception {
      assertThat(hashOfOneAndTwo(FIXED)).isEqualTo(sha256((byte) 1, (byte) 2));
    }

    private byte[] hashOfOneAndTwo(Variant variant) throws IOException {
      app.start(RuleId.SHARED_UNSAFE_OBJECT, variant);
      Iterable<byte[]> upload = Iterables.transform(List.of(1, 2), this::chunk);
      return (byte[]) app.call("checksums", "of", upload);
    }

    private byte[] chunk(int number) {
      if (number == 2) {
        meanwhile(() -> app.call("checksums", "of", List.of(new byte[] {9})));
      }
      return new byte[] {(byte) number};
    }

    private static byte[] sha256(byte... data) throws Exception {
      return MessageDigest.getInstance("SHA-256").digest(data);
    }
  }

  @Nested
  class UnguardedSharedState {
    @Test
    void faultyPrintsOneCustomersBalanceUnderAnothersName() throws IOException {
      assertThat(statementOfFirst(FAULTY)).isEqualTo("Statement for second: 100");
    }

    @Test
    void fixedKeepsThemApart() throws IOException {
      assertThat(statementOfFirst(FIXED)).isEqualTo("Statement for first: 100");
    }

    private Object statementOfFirst(Variant variant) throws IOException {
      app.start(RuleId.UNGUARDED_SHARED_STATE, variant);
      UnaryOperator<String> slowBalance =
          name -> {
            meanwhile(() -> app.call("statements", "print", "second", UnaryOperator.identity()));
            return "100";
          };
      return app.call("statements", "print", "first", slowBalance);
    }
  }

  @Nested
  class InconsistentLocking {
    private int calls;

    @Test
    void faultyFailsWhenAnotherThreadSubscribes() throws IOException {
      subscribeTwo(FAULTY);

      assertThrows(ConcurrentModificationException.class, () -> app.call("subscribers", "publish"));
      assertThat(calls).isEqualTo(1);
    }

    @Test
    void fixedTellsEveryListener() throws IOException {
      subscribeTwo(FIXED);
      app.call("subscribers", "publish");

      assertThat(calls).isEqualTo(2);
    }

    private void subscribeTwo(Variant variant) throws IOException {
      app.start(RuleId.INCONSISTENT_LOCKING, variant);
      Runnable latecomer = () -> {};
      Runnable listener =
          () -> {
            calls++;
            meanwhile(() -> app.call("subscribers", "add", latecomer));
          };
      app.call("subscribers", "add", listener);
      app.call("subscribers", "add", listener);
    }
  }
}
