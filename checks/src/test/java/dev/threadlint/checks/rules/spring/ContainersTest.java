package dev.threadlint.checks.rules.spring;

import static dev.threadlint.checks.catalog.RuleId.ASYNC_BEFORE_COMMIT;
import static dev.threadlint.checks.catalog.RuleId.PROXY_SELF_INVOCATION;
import static dev.threadlint.checks.catalog.RuleId.REMOTE_CALL_IN_TRANSACTION;
import static dev.threadlint.checks.catalog.RuleId.REQUEST_OBJECT_IN_ASYNC;
import static dev.threadlint.checks.catalog.RuleId.UNPROXYABLE_METHOD;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

class ContainersTest {
  @Test
  void quarkusInterceptsAllButPrivateMethods() {
    Project.of(
            """
            import jakarta.transaction.Transactional;
            class Orders {
              public void place() { audit(); }
              @Transactional(Transactional.TxType.REQUIRES_NEW) void audit() {}
              @Transactional public final void fixed() {}
              @Transactional static void shared() throws Exception { Thread.sleep(1); } // finding: Sleep inside a transaction
              @Transactional private void hidden() {} // finding: is private
            }
            """,
            """
            @jakarta.transaction.Transactional class Payments {
              void pay() throws Exception { Thread.sleep(1); } // finding: Sleep inside a transaction
            }
            """)
        .jar("package io.quarkus.arc;\npublic class Arc {}")
        .assertMarked(PROXY_SELF_INVOCATION, UNPROXYABLE_METHOD, REMOTE_CALL_IN_TRANSACTION);
  }

  @Test
  void springsBeansKeepTheirProxiesBesideAnotherContainer() {
    spring(
            """
            @Service class Orders {
              public void place() { audit(); } // finding
              @jakarta.transaction.Transactional(jakarta.transaction.Transactional.TxType.REQUIRES_NEW)
              public void audit() {}
            }
            """,
            """
            class Plain {
              public void place() { audit(); }
              @jakarta.transaction.Transactional(jakarta.transaction.Transactional.TxType.REQUIRES_NEW)
              public void audit() {}
            }
            """)
        .jar("package io.micronaut.aop;\npublic interface Intercepted {}")
        .assertMarked(PROXY_SELF_INVOCATION);
  }

  @Test
  void everyKindOfAdviceNeedsItsProxy() {
    spring(
            """
            import org.springframework.resilience.annotation.ConcurrencyLimit;
            @Service class Quotes {
              public void all() { one(); } // finding: @ConcurrencyLimit method 'one' is called on this
              @ConcurrencyLimit(2) public void one() {}
              @ConcurrencyLimit(2) public final void limited() {} // finding: is final
              @Retryable public final void retried() {} // finding: is final
              @Cacheable("quotes") public static String cached() { return ""; } // finding: is static
            }
            """)
        .jar(
            """
            package org.springframework.resilience.annotation;
            @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
            public @interface ConcurrencyLimit { int value(); }
            """)
        .assertMarked(PROXY_SELF_INVOCATION, UNPROXYABLE_METHOD);
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_21)
  void workEndsWithTheExecutorThatItWasGivenTo() {
    spring(
            """
            @Service class Imports {
              JdbcTemplate jdbc;
              ExecutorService shared;
              @Transactional public void closed(MultipartFile file) {
                jdbc.update("insert");
                try (var pool = Executors.newVirtualThreadPerTaskExecutor()) { read(pool, file); }
              }
              private void read(Executor pool, MultipartFile file) { pool.execute(() -> file.getSize()); }
              public void open(MultipartFile file) { readLater(shared, file); }
              private void readLater(Executor pool, MultipartFile file) { pool.execute(() -> file.getSize()); } // finding
              @Transactional public void another(Runnable job) {
                jdbc.update("insert");
                try (var pool = Executors.newFixedThreadPool(2)) { shared.execute(job); } // finding
              }
            }
            """)
        .release(21)
        .assertMarked(ASYNC_BEFORE_COMMIT, REQUEST_OBJECT_IN_ASYNC);
  }
}
