package cases.asyncselfinvocation;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Service;

@Slf4j
@Service
@RequiredArgsConstructor
public class HandedOverInOtherWaysIsFine {
    private final ThreadPoolTaskExecutor pool;
    private final ScheduledExecutorService timer;

    public Future<?> soon() {
        return timer.schedule(this::compact, 5, TimeUnit.SECONDS);
    }

    public void viaLocal() {
        Runnable task = () -> compact();
        pool.execute(task);
    }

    public Future<?> viaAnonymousClass() {
        return pool.submit(new Runnable() {
            @Override
            public void run() {
                HandedOverInOtherWaysIsFine.this.compact();
            }
        });
    }

    public CompletableFuture<Void> after(CompletableFuture<String> backup) {
        return backup.thenRunAsync(this::compact, pool);
    }

    public void perShard(List<String> shards) {
        pool.execute(() -> shards.forEach(shard -> compact()));
    }

    @Async
    public void compact() {
        log.info("Compacting");
    }
}
