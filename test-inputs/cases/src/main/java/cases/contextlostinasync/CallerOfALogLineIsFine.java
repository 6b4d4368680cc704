package cases.contextlostinasync;

import java.util.concurrent.Executor;

public class CallerOfALogLineIsFine {
    public void expire(Executor executor) {
        executor.execute(() -> AccessLogger.log("session expired"));
    }

    static final class AccessLogger {
        private static final ThreadLocal<String> CALLER = new ThreadLocal<>();

        static void setCaller(String caller) {
            CALLER.set(caller);
        }

        static void log(String event) {
            String caller = CALLER.get();
            System.out.println((caller == null ? "internal" : caller) + ": " + event);
        }
    }
}
