package shop.payments;

import lombok.Getter;
import lombok.RequiredArgsConstructor;
import shop.orders.Order;

/** One tenant's merchant account at the payment provider. */
@RequiredArgsConstructor
class Channel {
  private final String name;
  private final PaymentGateway gateway;
  @Getter private long turnoverCents;

  String charge(Order order) {
    String receipt = gateway.post(name, order);
    turnoverCents += order.getCents();
    return receipt;
  }
}
