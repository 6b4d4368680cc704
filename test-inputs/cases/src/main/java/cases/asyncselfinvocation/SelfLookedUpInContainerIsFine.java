package cases.asyncselfinvocation;

import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.ApplicationContext;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
@RequiredArgsConstructor
public class SelfLookedUpInContainerIsFine {
    private final ObjectProvider<SelfLookedUpInContainerIsFine> provider;
    private final ApplicationContext context;

    public void upload(String file) {
        provider.getObject().scan(file);
        context.getBean(SelfLookedUpInContainerIsFine.class).scan(file);
        self().scan(file);
    }

    private SelfLookedUpInContainerIsFine self() {
        return provider.getObject();
    }

    @Async
    public void scan(String file) {
        log.info("Scanning {}", file);
    }
}
