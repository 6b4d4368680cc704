package shop.payments;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.web.client.RestTemplateBuilder;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestTemplate;
import shop.orders.Order;

@Component
public class PaymentGateway {
  private final RestTemplate http;

  PaymentGateway(RestTemplateBuilder builder, @Value("${shop.payments.url}") String url) {
    this.http = builder.rootUri(url).build();
  }

  public String status(String orderId) {
    return http.getForObject("/charges/{id}", String.class, orderId);
  }

  String post(String channel, Order order) {
    return http.postForObject("/channels/{channel}/charges", order, String.class, channel);
  }
}
