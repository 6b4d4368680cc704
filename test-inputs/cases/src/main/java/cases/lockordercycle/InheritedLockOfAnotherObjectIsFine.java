package cases.lockordercycle;

public class InheritedLockOfAnotherObjectIsFine {
    abstract static class Inbox {
        final Object letters = new Object();
    }

    static class Single extends Inbox {
        int unread;

        synchronized void reset() {
            synchronized (letters) {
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
            synchronized (letters) {
                part.mark();
            }
        }
    }
}
