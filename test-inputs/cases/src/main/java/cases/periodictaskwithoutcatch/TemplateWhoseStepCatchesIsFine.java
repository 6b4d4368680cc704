package cases.periodictaskwithoutcatch;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class TemplateWhoseStepCatchesIsFine {
    abstract static class Job implements Runnable {
        abstract void step();

        @Override
        public void run() {
            step();
        }
    }

    public Job once(Runnable export) {
        return new Job() {
            @Override
            void step() {
                export.run();
            }
        };
    }

    public void start(ScheduledExecutorService timer, Runnable export) {
        timer.scheduleAtFixedRate(new Job() {
            @Override
            void step() {
                try {
                    export.run();
                } catch (RuntimeException e) {
                    e.printStackTrace();
                }
            }
        }, 1, 1, TimeUnit.HOURS);
    }
}
