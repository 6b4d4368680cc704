package cases.unlimitedfanout;

import jakarta.jms.MessageListener;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class ThreadForEachMessage implements MessageListener {
    private final RestTemplate carrier;

    @Override
    public void onMessage(jakarta.jms.Message message) {
        Thread.ofVirtual().start(() -> carrier.postForLocation("/parcels", message)); // expect: UnlimitedFanOut
    }
}
