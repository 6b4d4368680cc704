package cases.asyncselfinvocation;

import java.util.List;
import java.util.concurrent.Executors;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class OnVirtualThreadOrBoundBeanIsFine {
    public record Route(OnVirtualThreadOrBoundBeanIsFine target, String order) {
    }

    public void forward(Object message) {
        if (message instanceof Route(var target, var order)) {
            target.mail(order);
        }
    }

    public void mailAll(List<String> orders) {
        try (var virtual = Executors.newVirtualThreadPerTaskExecutor()) {
            orders.forEach(order -> virtual.execute(() -> mail(order)));
        }
    }

    @Async
    public void mail(String order) {
        log.info("Mailing {}", order);
    }
}
