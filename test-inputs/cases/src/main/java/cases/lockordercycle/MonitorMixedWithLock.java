package cases.lockordercycle;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class MonitorMixedWithLock {
    private final Lock flushLock = new ReentrantLock();
    private final List<String> buffer = new ArrayList<>();

    public void append(String line) {
        synchronized (buffer) { // expect-one: LockOrderCycle
            buffer.add(line);
            flushLock.lock(); // expect-one: LockOrderCycle
            try {
                System.out.println(buffer.size());
            } finally {
                flushLock.unlock();
            }
        }
    }

    public void flush() {
        flushLock.lock(); // expect-one: LockOrderCycle
        try {
            synchronized (buffer) { // expect-one: LockOrderCycle
                buffer.clear();
            }
        } finally {
            flushLock.unlock();
        }
    }
}
