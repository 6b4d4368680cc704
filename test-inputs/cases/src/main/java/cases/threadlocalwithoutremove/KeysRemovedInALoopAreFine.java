package cases.threadlocalwithoutremove;

import java.util.Map;
import org.slf4j.MDC;

public class KeysRemovedInALoopAreFine {
    public void handle(Map<String, String> labels, Runnable job) {
        for (Map.Entry<String, String> label : labels.entrySet()) {
            MDC.put(label.getKey(), label.getValue());
        }
        try {
            job.run();
        } finally {
            for (String key : labels.keySet()) {
                MDC.remove(key);
            }
        }
    }
}
