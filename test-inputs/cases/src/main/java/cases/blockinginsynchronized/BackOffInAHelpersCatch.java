package cases.blockinginsynchronized;

import java.util.function.IntSupplier;

public class BackOffInAHelpersCatch {
    private int level;

    public synchronized void measure(IntSupplier sensor) throws InterruptedException {
        level = readIfPresent(sensor); // expect: BlockingInSynchronized
    }

    private int readIfPresent(IntSupplier sensor) throws InterruptedException {
        return sensor == null ? level : readPatiently(sensor);
    }

    private static int readPatiently(IntSupplier sensor) throws InterruptedException {
        for (int attempt = 1; attempt <= 4; attempt++) {
            try {
                return sensor.getAsInt();
            } catch (IllegalStateException e) {
                if (attempt < 4) {
                    Thread.sleep(50L * attempt);
                }
            }
        }
        throw new IllegalStateException("The sensor gives no reading");
    }
}
