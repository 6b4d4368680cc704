package shop.orders;

import lombok.RequiredArgsConstructor;
import org.springframework.stereotype.Service;
import shop.notifications.CustomerNotifier;
import shop.payments.ChannelRouter;
import shop.stock.Inventory;
import shop.tenants.TenantContext;

@Service
@RequiredArgsConstructor
class OrderService {
  private final Inventory inventory;
  private final ChannelRouter router;
  private final CustomerNotifier notifier;
  private final AuditTrail audit;

  String place(Order order) {
    String tenant = TenantContext.current();
    inventory.reserve(order.getSku(), order.getQuantity());
    String receipt = router.charge(tenant, order);
    audit.add(tenant + " placed " + order.getId());
    notifier.orderPlaced(order, receipt);
    return receipt;
  }
}
