package cases.threadlocalwithoutremove;

public class PerThreadScratchBuffersAreFine {
    private static final ThreadLocal<StringBuilder> TEXT = new ThreadLocal<>();
    private static final ThreadLocal<byte[]> BYTES = new ThreadLocal<>();

    static StringBuilder text() {
        if (TEXT.get() == null) {
            TEXT.set(new StringBuilder(256));
        }
        return TEXT.get();
    }

    static byte[] bytes() {
        byte[] cached = BYTES.get();
        if (cached != null) {
            return cached;
        }
        byte[] fresh = new byte[4096];
        BYTES.set(fresh);
        return fresh;
    }
}
