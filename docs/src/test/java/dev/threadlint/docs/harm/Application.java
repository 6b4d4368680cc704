package dev.threadlint.docs.harm;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Variant;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.aop.interceptor.AsyncUncaughtExceptionHandler;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.AsyncConfigurer;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.test.util.ReflectionTestUtils;
import org.springframework.transaction.annotation.EnableTransactionManagement;

/** A real Spring context whose beans are the classes of one example. */
final class Application implements AutoCloseable {
  private final AnnotationConfigApplicationContext context =
      new AnnotationConfigApplicationContext();

  /** Adds a bean that the example needs. */
  Application with(String name, Object bean) {
    context.getBeanFactory().registerSingleton(name, bean);
    return this;
  }

  Application start(RuleId rule, Variant variant) throws IOException {
    context.setClassLoader(ExampleClasses.ALL.loader());
    context.register(Proxies.class);
    ExampleClasses.ALL.of(rule, variant).stream()
        .filter(type -> !type.isRecord())
        .forEach(context::register);
    context.refresh();
    return this;
  }

  /** Calls a method of a bean as another bean would: through its proxy, if it has one. */
  Object call(String bean, String method, Object... arguments) {
    return ReflectionTestUtils.invokeMethod(context.getBean(bean), method, arguments);
  }

  Object bean(String name) {
    return context.getBean(name);
  }

  Object field(String bean, String field) {
    return ReflectionTestUtils.getField(context.getBean(bean), field);
  }

  /** What the {@code @Async} methods have thrown. */
  List<Throwable> asyncFailures() {
    return context.getBean(Proxies.class).failures;
  }

  @Override
  public void close() {
    context.close();
  }

  @Configuration(proxyBeanMethods = false)
  @EnableAsync
  @EnableTransactionManagement
  static class Proxies implements AsyncConfigurer {
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();

    @Override
    public AsyncUncaughtExceptionHandler getAsyncUncaughtExceptionHandler() {
      return (failure, method, arguments) -> failures.add(failure);
    }
  }
}
