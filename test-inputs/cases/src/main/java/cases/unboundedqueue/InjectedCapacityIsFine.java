package cases.unboundedqueue;

import jakarta.annotation.PostConstruct;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import lombok.Getter;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

@Component
public class InjectedCapacityIsFine {
    @Value("${mail.backlog:500}") private int capacity;
    @Getter private BlockingQueue<String> outbox;

    @PostConstruct
    void open() {
        outbox = new LinkedBlockingQueue<>(capacity);
    }
}
