package cases.threadlocalwithoutremove;

public class StopwatchNeverRemoved {
    private final ThreadLocal<Object> started = ThreadLocal.withInitial(() -> 0L);

    public long time(String caller, Runnable job) {
        started.set(System.nanoTime()); // note: ThreadLocalWithoutRemove
        job.run();
        return System.nanoTime();
    }

    public Object started() {
        return started.get();
    }
}
