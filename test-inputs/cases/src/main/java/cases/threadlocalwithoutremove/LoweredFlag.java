package cases.threadlocalwithoutremove;

public class LoweredFlag {
    private static final ThreadLocal<Boolean> REPLAYING = new ThreadLocal<>();

    public void replay(Runnable events) {
        REPLAYING.set(true); // expect: ThreadLocalWithoutRemove
        events.run();
        REPLAYING.set(false);
    }

    public void goLive(Runnable events) {
        REPLAYING.set(Boolean.FALSE);
        events.run();
    }
}
