package cases.lockordercycle;

import java.util.concurrent.Executor;

/** Each way from the inbox's lock to the outbox's needs an argument that is not the one given. */
public class BranchNotTakenIsFine {
    enum Command { COUNT, FLUSH }

    private final Object inbox = new Object();
    private final Object outbox = new Object();
    private final Executor pool;
    private int size;

    public BranchNotTakenIsFine(Executor pool) {
        this.pool = pool;
    }

    public void send() {
        synchronized (outbox) {
            synchronized (inbox) {
                size++;
            }
        }
    }

    public void receive() {
        synchronized (inbox) {
            flush(true);
        }
    }

    public void inspect() {
        synchronized (inbox) {
            perform(Command.COUNT);
        }
    }

    private void flush(boolean later) {
        if (later) {
            pool.execute(this::drain);
        } else {
            drain();
        }
    }

    private void perform(Command command) {
        switch (command) {
            case COUNT -> size++;
            case FLUSH -> drain();
        }
    }

    private void drain() {
        synchronized (outbox) {
            size = 0;
        }
    }
}
