package cases.threadlocalwithoutremove;

public class CleanUpSwitchedByTheOutcome {
    private static final ThreadLocal<String> ACTION = new ThreadLocal<>();
    private boolean tidy;

    public CleanUpSwitchedByTheOutcome(boolean tidy) {
        this.tidy = tidy;
    }

    public void run(String action, Runnable job) {
        ACTION.set(action); // note: ThreadLocalWithoutRemove
        try {
            job.run();
            tidy = true;
        } finally {
            if (tidy) {
                ACTION.remove();
            }
        }
    }
}
