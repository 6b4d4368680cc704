package cases.permitnotreleased;

import java.util.concurrent.Semaphore;

public class RefusalBeforeTheCallbackIsFine {
    interface Line {
        void send(String letter, Receipt receipt);
    }

    interface Receipt {
        void delivered();

        void lost();
    }

    private final Semaphore inFlight = new Semaphore(64);

    public void send(Line line, String letter) throws InterruptedException {
        inFlight.acquire();
        if (letter.isEmpty()) {
            inFlight.release();
            return;
        }
        line.send(letter, new Receipt() {
            @Override
            public void delivered() {
                inFlight.release();
            }

            @Override
            public void lost() {
                inFlight.release();
            }
        });
    }
}
