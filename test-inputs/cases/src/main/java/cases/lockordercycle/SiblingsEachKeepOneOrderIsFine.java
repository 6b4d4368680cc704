package cases.lockordercycle;

public class SiblingsEachKeepOneOrderIsFine {
    public abstract static class Feed {
        protected final Object state = new Object();
        protected final Object readers = new Object();
        protected int changes;
    }

    public static class PushFeed extends Feed {
        public void stop() {
            synchronized (state) {
                synchronized (readers) {
                    changes++;
                }
            }
        }
    }

    public static class PollFeed extends Feed {
        public void stop() {
            synchronized (readers) {
                synchronized (state) {
                    changes++;
                }
            }
        }
    }
}
