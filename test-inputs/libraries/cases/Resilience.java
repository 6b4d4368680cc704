import com.github.benmanes.caffeine.cache.*;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import io.github.resilience4j.bulkhead.*;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.decorators.Decorators;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.timelimiter.TimeLimiter;
import java.util.concurrent.Future;
import org.springframework.core.retry.RetryTemplate;

class Resilience {
  CircuitBreaker breaker;
  Retry retry;
  RateLimiter limiter;
  ThreadPoolBulkhead pool;
  RetryTemplate template;
  final LoadingCache<String, String> remote = Caffeine.newBuilder().build(key -> Remote.call());
  final LoadingCache<String, String> local = Caffeine.newBuilder().build(String::trim);
  final AsyncLoadingCache<String, String> later = Caffeine.newBuilder().buildAsync(key -> Remote.call());
  final com.google.common.cache.LoadingCache<String, String> guava =
      CacheBuilder.newBuilder().build(CacheLoader.from(key -> Remote.call()));

  synchronized void blocking(TimeLimiter time, Future<String> future) throws Exception {
    breaker.executeSupplier(Remote::call); // finding: HTTP call
    Retry.decorateSupplier(retry, breaker.decorateSupplier(Remote::call)).get(); // finding: HTTP call
    Decorators.ofSupplier(Remote::call).withRetry(retry).get(); // finding: HTTP call
    Decorators.ofSupplier(Remote::call).withFallback(e -> "").decorate().get(); // finding: HTTP call
    RateLimiter.decorateSupplier(limiter, () -> 1).get(); // finding: Sleep
    limiter.acquirePermission(); // finding: Sleep
    time.executeFutureSupplier(() -> future); // finding: Wait
    template.invoke(Remote::call); // finding: HTTP call
    remote.get("a"); // finding: HTTP call
    guava.getUnchecked("a"); // finding: HTTP call
  }

  synchronized void safe(Bulkhead bulkhead) throws Exception {
    breaker.executeSupplier(() -> 1);
    retry.executeSupplier(() -> 1);
    Retry.decorateSupplier(retry, Remote::call);
    Decorators.ofSupplier(Remote::call).withRetry(retry).decorate();
    Decorators.ofSupplier(Remote::call).withThreadPoolBulkhead(pool).get();
    RateLimiter.decorateSupplier(limiter, Remote::call);
    limiter.reservePermission();
    bulkhead.tryAcquirePermission();
    pool.executeSupplier(Remote::call);
    template.execute(() -> 1);
    remote.getIfPresent("a");
    remote.refresh("a");
    local.get("a");
    later.get("a");
  }
}
