package cases.asyncselfinvocation;

import lombok.RequiredArgsConstructor;
import org.springframework.stereotype.Service;

@Service
@RequiredArgsConstructor
public class DecoratorCallsItsDelegateIsFine extends CustomerNotifier {
    private final CustomerNotifier primary;

    public void outage(String region) {
        primary.notifyCustomer("Deliveries to " + region + " are paused");
    }

    public Runnable testMessage() {
        return new Runnable() {
            @Override
            public void run() {
                DecoratorCallsItsDelegateIsFine.this.primary.notifyCustomer("Test");
            }
        };
    }
}
