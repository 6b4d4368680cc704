package cases.threadlocalwithoutremove;

import lombok.Cleanup;

public class LambdaScopeAndLombokCleanupAreFine {
    private static final ThreadLocal<String> LEDGER = new ThreadLocal<>();

    public static Scope enter(String ledger) {
        LEDGER.set(ledger);
        return LEDGER::remove;
    }

    public void post(String ledger, Runnable entry) {
        try (Scope scope = enter(ledger)) {
            entry.run();
        }
    }

    public void reverse(String ledger, Runnable entry) {
        @Cleanup Scope scope = enter(ledger);
        entry.run();
    }

    public interface Scope extends AutoCloseable {
        @Override
        void close();
    }
}
