package cases.countdownoutsidefinally;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

public class SignalOfSuccessUnderATestIsFine {
    private final CountDownLatch connected = new CountDownLatch(1);

    public void connect(Executor pool, BooleanSupplier handshake) {
        pool.execute(() -> {
            if (handshake.getAsBoolean()) {
                connected.countDown();
            }
        });
    }
}
