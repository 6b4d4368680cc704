package dev.threadlint.checks.rules.spring;

import static dev.threadlint.checks.catalog.RuleId.ASYNC_ON_DEFAULT_EXECUTOR;
import static dev.threadlint.checks.catalog.RuleId.NESTED_ASYNC;
import static dev.threadlint.checks.catalog.RuleId.REQUEST_OBJECT_IN_ASYNC;
import static dev.threadlint.checks.catalog.RuleId.UNMANAGED_THREAD;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import org.junit.jupiter.api.Test;

class BackgroundWorkTest {
  @Test
  void namesTheRequestObjectThatIsHandedOver() {
    spring(
            """
        @Controller class Uploads {
          @Autowired Archive archive;
          @Autowired Executor pool;
          public void many(List<MultipartFile> files) {
            archive.storeAll(files); // finding: 'files' is handed to a task that outlives the request
          }
          public void each(List<MultipartFile> files) {
            files.forEach(file -> pool.execute(file::getSize)); // finding: 'file'
          }
          public void named(HttpServletRequest request) {
            pool.execute(new Audit(request)); // finding: 'request'
          }
          record Audit(HttpServletRequest request) implements Runnable {
            @Override public void run() { request.getMethod(); }
          }
        }
        """,
            "@Service class Archive { @Async public void storeAll(List<MultipartFile> all) {} }")
        .assertMarked(REQUEST_OBJECT_IN_ASYNC);
  }

  @Test
  void aRequestThatStaysOpenMayBeHandedOver() {
    spring(
            """
        @Controller class Uploads {
          @Autowired Executor pool;
          public CompletableFuture<Long> size(MultipartFile file) {
            return CompletableFuture.supplyAsync(file::getSize, pool);
          }
          public void stream(HttpServletRequest request) {
            request.startAsync();
            pool.execute(request::getMethod);
          }
        }
        """)
        .assertMarked(REQUEST_OBJECT_IN_ASYNC);
  }

  @Test
  void onlyBusinessCodeStartsUnmanagedThreads() {
    spring(
            """
        @Service class Feeds {
          public void refresh(Runnable job) { named(job).start(); }
          private Thread named(Runnable job) {
            return new Thread(job, "feed"); // finding: A bean starts a thread of its own
          }
          @org.springframework.context.event.EventListener(ContextRefreshedEvent.class)
          public void ready() { listen(); }
          private void listen() { new Thread(() -> {}).start(); } // note: Feeds.ready
        }
        """)
        .assertMarked(UNMANAGED_THREAD);
  }

  @Test
  void theStrictRulesNameTheMethod() {
    spring(
            """
        @Service class Reports {
          @Async // finding: @Async on 'monthly' names no executor
          public CompletableFuture<Integer> monthly() {
            return CompletableFuture.supplyAsync(() -> 1); // finding: 'monthly' only hands its work to supplyAsync
          }
        }
        """)
        .assertMarked(ASYNC_ON_DEFAULT_EXECUTOR, NESTED_ASYNC);
  }
}
