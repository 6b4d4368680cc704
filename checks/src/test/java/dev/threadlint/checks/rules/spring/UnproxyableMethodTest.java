package dev.threadlint.checks.rules.spring;

import static dev.threadlint.checks.catalog.RuleId.PROXY_SELF_INVOCATION;
import static dev.threadlint.checks.catalog.RuleId.UNPROXYABLE_METHOD;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import dev.threadlint.checks.catalog.Option;
import org.junit.jupiter.api.Test;

class UnproxyableMethodTest {
  @Test
  void aPrivateMethodThatHasItsTransactionAnywayIsANote() {
    spring(
            """
        @Service class Orders {
          @Transactional public void place() { reserve(); }
          @Transactional private void reserve() {} // note: all its callers are in the transaction
        }
        """)
        .assertMarked(UNPROXYABLE_METHOD);
  }

  @Test
  void namesWhatIsInTheWayOnce() {
    spring(
            """
        @Service class Wages {
          public void pay() { transfer(); }
          @Transactional private void transfer() {} // finding: @Transactional method 'transfer' is private
          @Transactional public static void purge() {} // finding: is static
          @Async public final void mail() {} // finding: @Async method 'mail' is final
          @Async public String number() { return ""; } // finding: returns neither void nor a Future
        }
        """)
        .assertMarked(UNPROXYABLE_METHOD, PROXY_SELF_INVOCATION);
  }

  @Test
  void weavingNeedsNoOverride() {
    spring(
            """
        @Service class Wages {
          @Transactional private void transfer() {}
          @Async public final void mail() {}
          @Async public String number() { return ""; } // finding
        }
        """)
        .option(Option.ASPECTJ)
        .assertMarked(UNPROXYABLE_METHOD);
  }

  @Test
  void aWrongReturnTypeIsReportedWhereItIsAnnotated() {
    spring(
            """
        interface Numbers {
          @Async String next(); // finding
        }
        """,
            "class Counter implements Numbers { @Override public String next() { return \"\"; } }")
        .assertMarked(UNPROXYABLE_METHOD);
  }
}
