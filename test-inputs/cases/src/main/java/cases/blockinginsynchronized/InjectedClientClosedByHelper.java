package cases.blockinginsynchronized;

import java.util.concurrent.CountDownLatch;

public class InjectedClientClosedByHelper {
    static final class Client implements AutoCloseable {
        private final CountDownLatch drained = new CountDownLatch(1);

        @Override
        public void close() throws InterruptedException {
            drained.await();
        }
    }

    static final class Cursor implements AutoCloseable {
        private boolean open = true;

        @Override
        public void close() {
            open = false;
        }
    }

    private final Client client;
    private final Cursor cursor;

    InjectedClientClosedByHelper(Client client, Cursor cursor) {
        this.client = client;
        this.cursor = cursor;
    }

    public synchronized void reset() {
        closeQuietly(cursor);
        closeQuietly(client); // expect: BlockingInSynchronized
    }

    private static void closeQuietly(AutoCloseable resource) {
        try {
            resource.close();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
