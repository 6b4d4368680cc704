package cases.asyncselfinvocation;

import lombok.extern.slf4j.Slf4j;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class DispatchByPatternSwitch {
    public sealed interface Event {
    }

    public record Paid(String order) implements Event {
    }

    public record Cancelled(String order, boolean charged) implements Event {
    }

    @EventListener
    public void on(Event event) {
        switch (event) {
            case Paid(var order) -> mail(order); // expect: AsyncSelfInvocation
            case Cancelled(var order, var charged) when charged -> this.mail(order); // expect: AsyncSelfInvocation
            case Cancelled cancelled -> log.info("Dropped {}", cancelled);
        }
    }

    @Async
    public void mail(String order) {
        log.info("Mailing {}", order);
    }
}
