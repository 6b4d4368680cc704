package cases.asyncselfinvocation;

import lombok.extern.slf4j.Slf4j;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class UnannotatedOverrideCallsSuperIsFine extends CustomerNotifier {
    @Override
    public void notifyCustomer(String message) {
        if (message.isBlank()) {
            return;
        }
        try {
            super.notifyCustomer(message.strip());
        } catch (RuntimeException e) {
            log.warn("Could not notify", e);
        }
    }
}
