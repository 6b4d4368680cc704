package cases.lockordercycle;

public class SameFieldNamesInUnrelatedClassesAreFine {
    static final class Printer {
        private final Object queue = new Object();
        private final Object device = new Object();

        void print(Runnable job) {
            synchronized (queue) {
                synchronized (device) {
                    job.run();
                }
            }
        }
    }

    static final class Copier {
        private final Object queue = new Object();
        private final Object device = new Object();

        void copy(Runnable job) {
            synchronized (device) {
                synchronized (queue) {
                    job.run();
                }
            }
        }
    }
}
