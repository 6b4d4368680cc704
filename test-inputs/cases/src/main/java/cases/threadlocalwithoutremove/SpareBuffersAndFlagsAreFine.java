package cases.threadlocalwithoutremove;

import java.nio.ByteBuffer;

public class SpareBuffersAndFlagsAreFine {
    private static final ThreadLocal<ByteBuffer> SPARE = new ThreadLocal<>();
    private static final ThreadLocal<Boolean> INSIDE = ThreadLocal.withInitial(() -> false);

    public void giveBack(ByteBuffer buffer) {
        ByteBuffer kept = SPARE.get();
        if (kept == null || kept.capacity() < buffer.capacity()) {
            SPARE.set(buffer);
        }
    }

    public AutoCloseable section() {
        INSIDE.set(true);
        return this::leave;
    }

    private void leave() {
        INSIDE.set(false);
    }

    static class CountingLocal extends ThreadLocal<String> {
        private final ThreadLocal<int[]> writes = new ThreadLocal<>();

        void restart() {
            writes.set(new int[1]);
        }

        @Override
        public void remove() {
            super.remove();
            writes.remove();
        }
    }
}
