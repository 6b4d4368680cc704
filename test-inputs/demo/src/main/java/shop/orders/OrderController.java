package shop.orders;

import java.util.concurrent.CompletableFuture;
import lombok.RequiredArgsConstructor;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import shop.payments.PaymentGateway;

@RestController
@RequestMapping("/orders")
@RequiredArgsConstructor
class OrderController {
  private final OrderService orders;
  private final PaymentGateway gateway;

  @PostMapping
  String place(@RequestBody Order order) {
    return orders.place(order);
  }

  @GetMapping("/{id}/payment")
  CompletableFuture<String> paymentStatus(@PathVariable String id) {
    return CompletableFuture.supplyAsync(() -> gateway.status(id));
  }
}
