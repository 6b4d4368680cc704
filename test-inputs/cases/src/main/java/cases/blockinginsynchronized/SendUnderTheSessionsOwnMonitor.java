package cases.blockinginsynchronized;

import java.io.IOException;
import java.util.List;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

public class SendUnderTheSessionsOwnMonitor {
    public void oneAtATime(List<SseEmitter> viewers, String score) throws IOException {
        for (SseEmitter viewer : viewers) {
            synchronized (viewer) {
                viewer.send(score);
            }
        }
    }

    public void allWaitForTheSlowest(List<SseEmitter> viewers, String score) throws IOException {
        synchronized (viewers) {
            for (SseEmitter viewer : viewers) {
                viewer.send(score); // expect: BlockingInSynchronized
            }
        }
    }
}
