package cases.threadlocalwithoutremove;

import org.apache.logging.log4j.CloseableThreadContext;
import org.apache.logging.log4j.ThreadContext;

public class Log4jContextsClearedAreFine {
    public void reconcile(String bank, String day, Runnable work) {
        ThreadContext.put("bank", bank);
        ThreadContext.push(day);
        try {
            work.run();
        } finally {
            ThreadContext.clearAll();
        }
    }

    public void match(String statement, Runnable work) {
        try (var context = CloseableThreadContext.put("statement", statement)) {
            work.run();
        }
    }
}
