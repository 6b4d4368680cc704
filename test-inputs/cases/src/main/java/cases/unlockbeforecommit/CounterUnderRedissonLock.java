package cases.unlockbeforecommit;

import lombok.RequiredArgsConstructor;
import org.apache.ibatis.annotations.Mapper;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.springframework.transaction.annotation.Transactional;

@RequiredArgsConstructor
public class CounterUnderRedissonLock {
    @Mapper
    public interface Counters {
        int total(long id);

        int store(long id, int total);
    }

    private final RedissonClient redisson;
    private final Counters counters;

    @Transactional
    public void increment(long id) {
        RLock lock = redisson.getLock("counter");
        try {
            lock.lock(); // expect: UnlockBeforeCommit
            counters.store(id, counters.total(id) + 1);
        } finally {
            lock.unlock();
        }
    }
}
