package cases.threadlocalwithoutremove;

public class StopwatchThatKeepsTheCaller {
    private final ThreadLocal<Object> started = ThreadLocal.withInitial(() -> 0L);

    public long time(String caller, Runnable job) {
        started.set(caller); // expect: ThreadLocalWithoutRemove
        job.run();
        return System.nanoTime();
    }

    public Object started() {
        return started.get();
    }
}
