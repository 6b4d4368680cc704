package cases.threadlocalwithoutremove;

public class FlagConsumedFurtherDownIsFine {
    public void discard(AutoCloseable pooled) throws Exception {
        Hints.evictOnClose(true);
        pooled.close();
    }

    static final class Hints {
        private static final ThreadLocal<Boolean> EVICT = new ThreadLocal<>();

        static void evictOnClose(boolean evict) {
            EVICT.set(evict);
        }

        static boolean mustEvict() {
            return Boolean.TRUE.equals(EVICT.get());
        }

        static void forget() {
            EVICT.remove();
        }
    }

    static final class PooledConnection implements AutoCloseable {
        private boolean evicted;

        @Override
        public void close() {
            evicted |= Hints.mustEvict();
            Hints.forget();
        }
    }
}
