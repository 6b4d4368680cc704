package shop.notifications;

import java.util.Map;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestTemplate;
import shop.orders.Order;

@Slf4j
@Service
@RequiredArgsConstructor
public class CustomerNotifier {
  private final RestTemplate mailApi;

  public void orderPlaced(Order order, String receipt) {
    if (order.getEmail() != null) {
      send(order.getEmail(), "Thank you for your order. Your receipt is " + receipt + ".");
    }
  }

  @Async("mailPool")
  public void send(String address, String text) {
    mailApi.postForLocation("/messages", Map.of("to", address, "text", text));
    log.debug("Sent a message of {} characters", text.length());
  }
}
