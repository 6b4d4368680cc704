package cases.blockinginsynchronized;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

public class HelperWritesToOwnSocketWrapperIsFine {
    private final Object writeLock = new Object();
    private TillSocket till;

    public void print(String receipt) throws InterruptedException, ExecutionException {
        synchronized (writeLock) {
            send(receipt.getBytes());
        }
    }

    private void send(byte[] bytes) throws InterruptedException, ExecutionException {
        till.write(bytes);
    }

    abstract static class TillSocket {
        abstract Future<Integer> start(byte[] bytes);

        void write(byte[] bytes) throws InterruptedException, ExecutionException {
            start(bytes).get();
        }
    }
}
