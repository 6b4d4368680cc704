package cases.threadlocalwithoutremove;

public class SameCallInEveryBranch {
    private static final ThreadLocal<String> REASON = new ThreadLocal<>();

    public void settle(int state, Runnable save) {
        if (state == 0) {
            REASON.set("changed"); // expect: ThreadLocalWithoutRemove
        } else if (state > 9) {
            REASON.set("changed");
        }
        save.run();
    }
}
