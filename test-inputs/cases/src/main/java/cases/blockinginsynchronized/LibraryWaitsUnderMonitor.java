package cases.blockinginsynchronized;

import cn.hutool.core.thread.ThreadUtil;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.jms.Destination;
import jakarta.jms.JMSProducer;
import java.time.Duration;
import java.util.concurrent.Future;
import reactor.core.publisher.Mono;

public class LibraryWaitsUnderMonitor {
    private String latest;

    public synchronized void fromReactor(Mono<String> quote) {
        latest = quote.block(Duration.ofSeconds(2)); // expect: BlockingInSynchronized
    }

    public synchronized void fromGuava(Future<String> quote) {
        latest = Futures.getUnchecked(quote); // expect: BlockingInSynchronized
    }

    public synchronized void afterPause(String quote) {
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50)); // expect: BlockingInSynchronized
        ThreadUtil.sleep(50); // expect: BlockingInSynchronized
        latest = quote;
    }

    public synchronized void publish(JMSProducer producer, Destination topic) {
        producer.send(topic, latest); // expect: BlockingInSynchronized
    }
}
