package cases.lockordercycle;

public class LockPassedToAnotherObjectIsFine {
    static class Proxy {
        final Object lock = new Object();
        final Channel channel = new Channel(lock);

        void failOver() {
            synchronized (lock) {
                channel.reset();
            }
        }

        void note() {
            synchronized (lock) {
                lock.notifyAll();
            }
        }
    }

    static class Channel {
        private final Object lock;

        Channel(Object lock) {
            this.lock = lock;
        }

        static Channel direct() {
            return new Channel(new Object());
        }

        void reset() {
            synchronized (lock) {
                lock.notifyAll();
            }
        }

        void check(Proxy proxy) {
            synchronized (lock) {
                proxy.note();
            }
        }
    }
}
