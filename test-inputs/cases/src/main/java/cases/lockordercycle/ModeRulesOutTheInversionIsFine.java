package cases.lockordercycle;

public class ModeRulesOutTheInversionIsFine {
    private final Object round = new Object();
    private final Object backlog = new Object();
    private final boolean inline;
    private int waiting;

    public ModeRulesOutTheInversionIsFine(boolean inline) {
        this.inline = inline;
    }

    public void add() {
        synchronized (backlog) {
            waiting++;
            if (!inline) {
                wake();
            }
        }
    }

    public void wake() {
        if (inline) {
            deliver();
        }
    }

    public void deliver() {
        synchronized (round) {
            synchronized (backlog) {
                waiting = 0;
            }
        }
    }
}
