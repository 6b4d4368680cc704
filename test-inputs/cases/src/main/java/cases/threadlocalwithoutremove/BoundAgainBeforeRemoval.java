package cases.threadlocalwithoutremove;

public class BoundAgainBeforeRemoval {
    private static final ThreadLocal<String> STEP = new ThreadLocal<>();

    public void oneFault(Runnable reserve, Runnable pay) {
        STEP.set("reserve"); // expect: ThreadLocalWithoutRemove
        reserve.run();
        STEP.set("pay");
        pay.run();
        STEP.remove();
    }

    public void twoFaults(Runnable reserve, Runnable pay) {
        STEP.set("reserve"); // expect: ThreadLocalWithoutRemove
        reserve.run();
        STEP.remove();
        STEP.set("pay"); // expect: ThreadLocalWithoutRemove
        pay.run();
        STEP.remove();
    }
}
