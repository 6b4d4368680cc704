package cases.nonatomicmapupdate;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class LockReleasedBeforeTheUpdate {
    private final Lock statsLock = new ReentrantLock();
    private final Map<String, Long> balances = new ConcurrentHashMap<>();
    private int deposits;

    public void deposit(String account, long cents) {
        statsLock.lock();
        try {
            deposits++;
        } finally {
            statsLock.unlock();
        }
        long balance = balances.get(account);
        balances.put(account, balance + cents); // expect: NonAtomicMapUpdate
    }
}
