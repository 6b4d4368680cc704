package cases.asyncselfinvocation;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class CallFromConstructorAndInitialiser {
    private final Runnable reload = this::loadRates; // expect: AsyncSelfInvocation

    public CallFromConstructorAndInitialiser() {
        loadRates(); // expect: AsyncSelfInvocation
    }

    public Runnable reloadAction() {
        return reload;
    }

    @Async
    public void loadRates() {
        log.info("Loading rates");
    }
}
