package cases.asyncselfinvocation;

import java.util.Collection;
import org.springframework.scheduling.annotation.Async;

public interface DefaultMethodCallsAsyncMethod {
    @Async
    void publish(String event);

    default void publishAll(Collection<String> events) {
        for (String event : events) {
            publish(event); // expect: AsyncSelfInvocation
        }
    }
}
