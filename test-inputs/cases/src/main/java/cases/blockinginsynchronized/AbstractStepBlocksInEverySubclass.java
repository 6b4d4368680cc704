package cases.blockinginsynchronized;

import java.io.IOException;
import java.net.InetAddress;

public abstract class AbstractStepBlocksInEverySubclass {
    private int runs;

    public synchronized final void run() throws IOException, InterruptedException {
        step(); // expect: BlockingInSynchronized
        runs++;
    }

    abstract void step() throws IOException, InterruptedException;

    static final class Resolve extends AbstractStepBlocksInEverySubclass {
        @Override
        void step() throws IOException {
            InetAddress.getByName("example.com");
        }
    }

    static final class Convert extends AbstractStepBlocksInEverySubclass {
        @Override
        void step() throws IOException, InterruptedException {
            new ProcessBuilder("convert", "in.png", "out.jpg").start().waitFor();
        }
    }
}
