package cases.asyncselfinvocation;

import java.util.List;
import lombok.extern.slf4j.Slf4j;
import org.springframework.aop.framework.AopContext;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class ProxyKeptInLocalIsFine {
    public void dun(List<String> debtors) {
        var self = (ProxyKeptInLocalIsFine) AopContext.currentProxy();
        debtors.forEach(self::remind);
    }

    @Async
    public void remind(String debtor) {
        log.info("Reminding {}", debtor);
    }
}
