package cases.threadlocalwithoutremove;

import java.util.function.Consumer;

public class StateOfOneJobIsFine {
    static final class Run {
        private final ThreadLocal<String> lastStep = new ThreadLocal<>();

        void step(String name, Runnable work) {
            lastStep.set(name);
            work.run();
        }

        void close() {
            lastStep.remove();
        }
    }

    public void job(Consumer<Run> steps) {
        steps.accept(new Run());
    }
}
