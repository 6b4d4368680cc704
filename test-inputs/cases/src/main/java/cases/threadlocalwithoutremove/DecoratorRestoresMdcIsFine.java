package cases.threadlocalwithoutremove;

import java.util.Map;
import org.slf4j.MDC;
import org.springframework.core.task.TaskDecorator;

public class DecoratorRestoresMdcIsFine implements TaskDecorator {
    @Override
    public Runnable decorate(Runnable task) {
        Map<String, String> caller = MDC.getCopyOfContextMap();
        return () -> {
            Map<String, String> worker = MDC.getCopyOfContextMap();
            try {
                if (caller != null) {
                    MDC.setContextMap(caller);
                }
                task.run();
            } finally {
                if (worker != null) {
                    MDC.setContextMap(worker);
                } else {
                    MDC.clear();
                }
            }
        };
    }
}
