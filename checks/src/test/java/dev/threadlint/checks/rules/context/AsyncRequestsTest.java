package dev.threadlint.checks.rules.context;

import static dev.threadlint.checks.catalog.RuleId.CONTEXT_LOST_IN_ASYNC;
import static dev.threadlint.checks.catalog.RuleId.THREAD_LOCAL_WITHOUT_REMOVE;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsyncRequestsTest {
  private static final String WHO =
      """
      import org.springframework.security.core.context.*;
      @Service class Who {
        @Async public void name() { System.out.println(SecurityContextHolder.getContext().getAuthentication()); } %s
      }
      """;
  private static final String DECORATOR =
      """
      @Configuration class Decoration {
        @Bean TaskDecorator decorator() { return new org.springframework.core.task.support.ContextPropagatingTaskDecorator(); }
      }
      """;

  @ParameterizedTest
  @CsvSource({
    "String, ''",
    "Callable<String>, // finding: Reports.get answers later",
    "ResponseEntity<StreamingResponseBody>, // finding: afterConcurrentHandlingStarted"
  })
  void afterCompletionIsEnoughUnlessAHandlerAnswersLater(String result, String marker) {
    spring(
            """
            class Tenants implements org.springframework.web.servlet.HandlerInterceptor {
              static final ThreadLocal<String> TENANT = new ThreadLocal<>();
              public boolean preHandle(HttpServletRequest in, HttpServletResponse out, Object handler) {
                TENANT.set(in.getHeader("tenant")); %s
                return true;
              }
              public void afterCompletion(HttpServletRequest in, HttpServletResponse out, Object handler, Exception e) {
                TENANT.remove();
              }
            }
            """
                .formatted(marker),
            """
            import org.springframework.http.*;
            import org.springframework.web.bind.annotation.*;
            import org.springframework.web.servlet.mvc.method.annotation.*;
            @RestController class Reports {
              @GetMapping("/report") public %s get() { return null; }
              public Callable<String> unmapped() { return null; }
            }
            """
                .formatted(result))
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void bootGivesADecoratorBeanToItsOwnExecutor() {
    spring(WHO.formatted(""), DECORATOR).assertMarked(CONTEXT_LOST_IN_ASYNC);
  }

  @Test
  void anExecutorBeanTakesThePlaceOfBoots() {
    spring(
            WHO.formatted("// finding"),
            DECORATOR,
            """
            @Configuration class Workers {
              @Bean TaskExecutor workers() { return new ThreadPoolTaskExecutor(); }
            }
            """)
        .assertMarked(CONTEXT_LOST_IN_ASYNC);
  }

  @Test
  void anInjectedBuilderHasTheDecoratorBean() {
    spring(
            WHO.formatted(""),
            DECORATOR,
            """
            import org.springframework.boot.task.*;
            @Configuration class Workers {
              @Bean TaskExecutor workers(ThreadPoolTaskExecutorBuilder builder) { return builder.maxPoolSize(2).build(); }
            }
            """)
        .jar(
            """
            package org.springframework.boot.task;
            public class ThreadPoolTaskExecutorBuilder {
              public ThreadPoolTaskExecutorBuilder maxPoolSize(int size) { return this; }
              public org.springframework.core.task.TaskExecutor build() { return null; }
            }
            """)
        .assertMarked(CONTEXT_LOST_IN_ASYNC);
  }
}
