package cases.threadlocalwithoutremove;

public class SetterToldToBind {
    private static final ThreadLocal<Boolean> BATCH = new ThreadLocal<>();

    static void setBatch(boolean batch) {
        if (batch) {
            BATCH.set(batch);
        } else {
            BATCH.remove();
        }
    }

    public void runAlone(Runnable job) {
        setBatch(true); // note: ThreadLocalWithoutRemove
        job.run();
    }
}
