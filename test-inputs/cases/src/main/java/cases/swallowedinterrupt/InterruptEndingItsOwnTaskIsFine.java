package cases.swallowedinterrupt;

import java.util.concurrent.BlockingQueue;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class InterruptEndingItsOwnTaskIsFine {
    @RequiredArgsConstructor
    static final class Drainer extends Thread {
        private final BlockingQueue<Runnable> jobs;

        @Override
        public void run() {
            try {
                while (true) {
                    jobs.take().run();
                }
            } catch (InterruptedException e) {
                log.info("Drainer stops");
            }
        }
    }

    public Thread ticker(Runnable tick) {
        return new Thread(() -> {
            while (true) {
                try {
                    Thread.sleep(1_000);
                } catch (InterruptedException e) {
                    return;
                }
                tick.run();
            }
        });
    }

    @RequiredArgsConstructor
    static final class Poller implements Runnable {
        private final Runnable poll;

        @Override
        public void run() {
            while (true) {
                poll.run();
                try {
                    Thread.sleep(500);
                } catch (InterruptedException e) {
                    break;
                }
            }
        }
    }
}
