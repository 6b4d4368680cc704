package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class SameConditionGuardsBothEndsIsFine extends GuardedState {
    private final boolean shared;

    public void lookUp(Runnable query) {
        if (shared) {
            read.lock();
        }
        try {
            query.run();
        } finally {
            if (shared) {
                doneReading();
            }
        }
    }

    public void access(boolean exclusive, Runnable action) {
        Lock chosen = exclusive ? write : read;
        chosen.lock();
        try {
            action.run();
        } finally {
            chosen.unlock();
        }
    }

    public void accessWith(Lock optional, Runnable action) {
        if (optional != null) {
            optional.lock();
        }
        try {
            action.run();
        } finally {
            if (optional != null) {
                optional.unlock();
            }
        }
    }
}
