package cases.contextlostinasync;

import com.alibaba.ttl.TransmittableThreadLocal;
import com.alibaba.ttl.threadpool.TtlExecutors;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class CachesAndSameThreadReadsAreFine {
    private static final ThreadLocal<SimpleDateFormat> DAY =
            ThreadLocal.withInitial(() -> new SimpleDateFormat("yyyy-MM-dd"));
    private static final TransmittableThreadLocal<String> TRACE = new TransmittableThreadLocal<>();
    private final ExecutorService pool = Executors.newFixedThreadPool(2);
    private final Executor traced = TtlExecutors.getTtlExecutor(pool);

    public Future<String> format(Date day) {
        return pool.submit(() -> DAY.get().format(day));
    }

    public void trace(String id) {
        TRACE.set(id);
        try {
            traced.execute(() -> log.info("Trace {}", TRACE.get()));
        } finally {
            TRACE.remove();
        }
    }

    public void sameThread(List<String> skus) {
        skus.forEach(sku -> log.info("{} in {}", sku, CurrentShop.get()));
    }

    public void readAsArgument() {
        pool.execute(greeting(CurrentShop.get()));
    }

    private Runnable greeting(String shop) {
        return () -> log.info("Hello {}", shop);
    }
}
