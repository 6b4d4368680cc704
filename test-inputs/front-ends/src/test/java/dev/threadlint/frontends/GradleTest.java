package dev.threadlint.frontends;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with an empty checkout. */
abstract class GradleTest {
  /** Tags the tests that also run on the oldest Gradle. */
  static final String OLDEST = "oldest";

  @TempDir Path scratch;
  Checkout checkout;

  @BeforeEach
  void makeCheckout() {
    checkout = new Checkout(scratch.resolve("my store"));
  }
}
