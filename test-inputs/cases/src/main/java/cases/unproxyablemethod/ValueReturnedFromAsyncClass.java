package cases.unproxyablemethod;

import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Async
@Service
public class ValueReturnedFromAsyncClass {
    private final AtomicInteger sent = new AtomicInteger();

    public void send(Runnable mail) {
        mail.run();
        sent.incrementAndGet();
    }

    public int sentSoFar() { // expect: UnproxyableMethod
        return sent.get();
    }
}
