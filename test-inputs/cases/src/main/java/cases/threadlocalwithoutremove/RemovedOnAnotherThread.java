package cases.threadlocalwithoutremove;

import java.util.concurrent.Executor;

public class RemovedOnAnotherThread {
    private static final ThreadLocal<String> UPLOAD = new ThreadLocal<>();

    public void start(String upload, Runnable transfer, Executor pool) {
        UPLOAD.set(upload); // expect: ThreadLocalWithoutRemove
        pool.execute(() -> {
            try {
                transfer.run();
            } finally {
                UPLOAD.remove();
            }
        });
    }
}
