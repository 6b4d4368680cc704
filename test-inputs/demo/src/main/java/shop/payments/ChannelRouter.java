package shop.payments;

import java.util.HashMap;
import java.util.Map;
import lombok.RequiredArgsConstructor;
import org.springframework.stereotype.Service;
import shop.orders.Order;

@Service
@RequiredArgsConstructor
public class ChannelRouter {
  private final Map<String, Channel> routes = new HashMap<>();
  private final PaymentGateway gateway;

  public String charge(String tenant, Order order) {
    synchronized (routes) {
      Channel channel = routes.computeIfAbsent(tenant, name -> new Channel(name, gateway));
      return channel.charge(order);
    }
  }

  public long turnoverCents() {
    synchronized (routes) {
      return routes.values().stream().mapToLong(Channel::getTurnoverCents).sum();
    }
  }
}
