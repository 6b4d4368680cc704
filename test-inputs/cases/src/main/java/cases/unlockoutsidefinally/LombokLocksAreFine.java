package cases.unlockoutsidefinally;

import java.util.concurrent.Callable;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.Cleanup;
import lombok.Getter;
import lombok.Locked;
import lombok.SneakyThrows;

public class LombokLocksAreFine {
    @Getter private final Lock gate = new ReentrantLock();

    @Locked
    public void enrol(Runnable enrolment) {
        enrolment.run();
    }

    public void withdraw(Runnable withdrawal) {
        gate.lock();
        @Cleanup("unlock") Lock held = gate;
        withdrawal.run();
    }

    @SneakyThrows
    public String transcript(Callable<String> source) {
        getGate().lockInterruptibly();
        try {
            return source.call();
        } finally {
            gate.unlock();
        }
    }
}
