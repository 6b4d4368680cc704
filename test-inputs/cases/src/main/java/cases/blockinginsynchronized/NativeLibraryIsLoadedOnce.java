package cases.blockinginsynchronized;

import java.util.concurrent.atomic.AtomicInteger;

public class NativeLibraryIsLoadedOnce {
    private EngineOptions options;

    public synchronized void configure() throws InterruptedException {
        options = new EngineOptions();
    }

    public synchronized void prepare() throws InterruptedException {
        NativeEngine.loadLibrary(); // expect: BlockingInSynchronized
    }
}

class EngineOptions {
    EngineOptions() throws InterruptedException {
        EngineHandles.allocate();
    }
}

class EngineHandles {
    static void allocate() throws InterruptedException {
        NativeEngine.loadLibrary();
    }
}

class NativeEngine {
    private static final AtomicInteger STAGE = new AtomicInteger();

    static void loadLibrary() throws InterruptedException {
        if (STAGE.compareAndSet(0, 1)) {
            System.loadLibrary("engine");
            STAGE.set(2);
        }
        while (STAGE.get() == 1) {
            Thread.sleep(10);
        }
    }
}
