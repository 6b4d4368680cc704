package cases.threadlocalwithoutremove;

public class CallerClearsUnderSameSettingIsFine {
    private final boolean audited;

    public CallerClearsUnderSameSettingIsFine(boolean audited) {
        this.audited = audited;
    }

    public void handle(String actor, Runnable work) {
        try {
            runAs(actor, work);
        } finally {
            if (audited) {
                ActorHolder.reset();
            }
        }
    }

    private void runAs(String actor, Runnable work) {
        if (audited) {
            ActorHolder.bind(actor);
        }
        work.run();
    }
}
