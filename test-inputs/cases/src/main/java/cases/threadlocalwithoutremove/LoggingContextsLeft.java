package cases.threadlocalwithoutremove;

import java.util.Map;
import org.apache.logging.log4j.ThreadContext;
import org.slf4j.MDC;

public class LoggingContextsLeft {
    public void importBatch(String batch, Runnable work) {
        ThreadContext.put("batch", batch); // note: ThreadLocalWithoutRemove
        work.run();
    }

    public void importRow(String row, Runnable work) {
        ThreadContext.push(row); // expect: ThreadLocalWithoutRemove
        try {
            work.run();
        } finally {
            ThreadContext.clearMap();
        }
    }

    public Runnable decorate(Runnable task) {
        Map<String, String> caller = MDC.getCopyOfContextMap();
        return () -> {
            MDC.setContextMap(caller); // expect: ThreadLocalWithoutRemove
            task.run();
        };
    }
}
