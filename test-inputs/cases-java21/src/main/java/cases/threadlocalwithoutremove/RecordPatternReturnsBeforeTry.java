package cases.threadlocalwithoutremove;

import org.slf4j.MDC;

public class RecordPatternReturnsBeforeTry {
    public record Order(String id, int lines) {
    }

    public void handle(Object message, Runnable work) {
        MDC.put("message", message.toString()); // expect: ThreadLocalWithoutRemove
        if (!(message instanceof Order(var id, int lines)) || lines == 0) {
            return;
        }
        try {
            work.run();
        } finally {
            MDC.remove("message");
        }
    }
}
