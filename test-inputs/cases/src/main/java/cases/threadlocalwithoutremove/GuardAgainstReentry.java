package cases.threadlocalwithoutremove;

public class GuardAgainstReentry {
    private static final ThreadLocal<Boolean> AUDITING = ThreadLocal.withInitial(() -> false);
    private static final ThreadLocal<Boolean> WARM = ThreadLocal.withInitial(() -> false);

    public void audit(Runnable entry) {
        if (AUDITING.get()) {
            return;
        }
        AUDITING.set(true); // expect: ThreadLocalWithoutRemove
        entry.run();
        AUDITING.remove();
    }

    public void auditSafely(Runnable entry) {
        if (AUDITING.get()) {
            return;
        }
        AUDITING.set(true);
        try {
            entry.run();
        } finally {
            AUDITING.set(false);
        }
    }

    public void oncePerThread(Runnable warmUp) {
        if (!WARM.get()) {
            WARM.set(true);
            warmUp.run();
        }
    }
}
