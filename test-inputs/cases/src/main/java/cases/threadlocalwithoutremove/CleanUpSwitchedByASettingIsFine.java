package cases.threadlocalwithoutremove;

public class CleanUpSwitchedByASettingIsFine {
    private static final ThreadLocal<String> ACTION = new ThreadLocal<>();
    private boolean tidy;

    public CleanUpSwitchedByASettingIsFine(boolean tidy) {
        this.tidy = tidy;
    }

    public void run(String action, Runnable job) {
        ACTION.set(action);
        try {
            job.run();
        } finally {
            if (tidy) {
                ACTION.remove();
            }
        }
    }
}
