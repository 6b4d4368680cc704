package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;

public class StripesLockedInLoopAreFine {
    private final Lock[] stripes = Stream.generate(ReentrantLock::new).limit(16).toArray(Lock[]::new);

    public void resize(Runnable rehash) {
        for (Lock stripe : stripes) {
            stripe.lock();
        }
        try {
            rehash.run();
        } finally {
            for (Lock stripe : stripes) {
                stripe.unlock();
            }
        }
    }

    public void update(int hash, Runnable change) {
        int index = hash & 15;
        stripes[index].lock();
        try {
            change.run();
        } finally {
            stripes[index].unlock();
        }
    }
}
