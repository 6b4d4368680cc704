package dev.threadlint.docs.harm;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly;
import static dev.threadlint.docs.manual.Variant.FAULTY;
import static dev.threadlint.docs.manual.Variant.FIXED;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Variant;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpSession;
import org.springframework.mock.web.MockPart;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import org.springframework.web.multipart.support.StandardServletMultipartResolver;

/** Faults that give a task another request's state, or take its own away. */
class RequestStateTest {
  @AutoClose final Application app = new Application();
  @AutoClose final Remote remote = new Remote();
  @AutoClose final Workers worker = new Workers(1);

  @Nested
  class ThreadLocalWithoutRemove {
    @Test
    void faultyLeaksTheTenantToTheNextTask() throws Exception {
      assertThat(tenantAfterAFailedJob(FAULTY)).isEqualTo("acme");
    }

    @Test
    void fixedLeavesTheThreadClean() throws Exception {
      assertThat(tenantAfterAFailedJob(FIXED)).isNull();
    }

    private Object tenantAfterAFailedJob(Variant variant) throws Exception {
      app.start(RuleId.THREAD_LOCAL_WITHOUT_REMOVE, variant);
      Runnable failing =
          () -> {
            throw new IllegalStateException();
          };
      Future<?> job = worker.submit(() -> app.call("tenants", "runAs", "acme", failing));
      assertThrows(ExecutionException.class, job::get);
      return worker.submit(() -> app.call("tenants", "current")).get();
    }
  }

  @Nested
  class ContextLostInAsync {
    @Test
    void faultyFindsNoRequest() throws IOException {
      Future<?> task = countInSession(FAULTY, "session-7");

      assertThat(assertThrows(ExecutionException.class, task::get))
          .hasCauseThat()
          .hasMessageThat()
          .startsWith("No thread-bound request found");
    }

    @Test
    void fixedSendsTheSession() throws Exception {
      countInSession(FIXED, "session-7").get();

      assertThat(remote.received()).containsExactly("session-7");
    }

    private Future<?> countInSession(Variant variant, String session) throws IOException {
      app.with("analytics", remote.client()).start(RuleId.CONTEXT_LOST_IN_ASYNC, variant);
      var request = new MockHttpServletRequest();
      request.setSession(new MockHttpSession(null, session));
      List<Future<?>> tasks = new ArrayList<>();
      Executor pool = task -> tasks.add(CompletableFuture.runAsync(task, worker));

      RequestContextHolder.setRequestAttributes(new ServletRequestAttributes(request));
      try {
        app.call("pageViews", "count", pool);
      } finally {
        RequestContextHolder.resetRequestAttributes();
      }
      return tasks.get(0);
    }
  }

  @Nested
  class RequestObjectInAsync {
    @TempDir Path folder;

    @Test
    void faultyFindsTheUploadDeleted() throws Exception {
      uploadWhileThePoolIsBusy(FAULTY);

      assertThat(remote.received()).isEmpty();
      assertThat(app.asyncFailures().stream().map(Throwable::getClass))
          .containsExactly(NoSuchFileException.class);
    }

    @Test
    void fixedStoresIt() throws Exception {
      uploadWhileThePoolIsBusy(FIXED);

      assertThat(remote.received()).containsExactly("Invoice 12");
    }

    private void uploadWhileThePoolIsBusy(Variant variant) throws Exception {
      app.with("storage", remote.client())
          .with("archivePool", worker)
          .start(RuleId.REQUEST_OBJECT_IN_ASYNC, variant);
      CountDownLatch requestEnded = new CountDownLatch(1);
      worker.execute(() -> awaitUninterruptibly(requestEnded));

      // What DispatcherServlet does around a handler.
      var resolver = new StandardServletMultipartResolver();
      var post = new MockHttpServletRequest("POST", "/invoices");
      post.addPart(new PartOnDisk(Files.writeString(folder.resolve("upload"), "Invoice 12")));
      var request = resolver.resolveMultipart(post);
      try {
        app.call("uploads", "upload", request.getFile("file"));
      } finally {
        resolver.cleanupMultipart(request);
        requestEnded.countDown();
      }
      worker.submit(() -> "after the queued task").get();
    }
  }

  /** An upload in a temporary file, as a servlet container keeps it. */
  private static final class PartOnDisk extends MockPart {
    private final Path file;

    PartOnDisk(Path file) {
      super("file", "invoice.txt", null);
      this.file = file;
    }

    @Override
    public InputStream getInputStream() throws IOException {
      return Files.newInputStream(file);
    }

    @Override
    public void delete() throws IOException {
      Files.delete(file);
    }
  }
}
