package cases.nonatomicmapupdate;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.Synchronized;

public class UpdatesUnderALockAreFine {
    private final Lock lock = new ReentrantLock();
    private final Map<String, String> sessions = new ConcurrentHashMap<>();
    private final Map<String, Integer> logins = new ConcurrentHashMap<>();
    private final Map<String, Integer> failures = new ConcurrentHashMap<>();

    public String doubleChecked(String user) {
        String session = sessions.get(user);
        if (session == null) {
            lock.lock();
            try {
                session = sessions.get(user);
                if (session == null) {
                    session = UUID.randomUUID().toString();
                    sessions.put(user, session);
                }
            } finally {
                lock.unlock();
            }
        }
        return session;
    }

    @Synchronized
    public void login(String user) {
        logins.put(user, logins.getOrDefault(user, 0) + 1);
    }

    public synchronized void failed(String user) {
        countFailure(user);
    }

    private void countFailure(String user) {
        Integer earlier = failures.get(user);
        failures.put(user, earlier == null ? 1 : earlier + 1);
    }
}
