package cases.lockordercycle;

public class InheritedLockOfTheSameObject {
    abstract static class Inbox {
        final Object letters = new Object();
    }

    static class Single extends Inbox {
        int unread;

        synchronized void reset() { // expect-one: LockOrderCycle
            synchronized (letters) { // expect-one: LockOrderCycle
                unread = 0;
            }
        }

        synchronized void mark() {
            unread++;
        }
    }

    static class Merged extends Inbox {
        private final Single part = new Single();

        void mark() {
            synchronized (part.letters) { // expect-one: LockOrderCycle
                part.mark();
            }
        }
    }
}
