package cases.swallowedinterrupt;

import java.util.List;
import java.util.function.BooleanSupplier;

public class BreakThatStaysInTheCaller {
    public int retry(BooleanSupplier attempt) {
        int tries = 0;
        while (!attempt.getAsBoolean()) {
            tries++;
            try {
                Thread.sleep(200);
            } catch (InterruptedException e) { // expect: SwallowedInterrupt
                break;
            }
        }
        return tries;
    }

    public void pace(List<Runnable> calls) {
        calls.forEach(call -> {
            try {
                Thread.sleep(50);
            } catch (InterruptedException e) { // expect: SwallowedInterrupt
                return;
            }
            call.run();
        });
    }
}
