package shop.stock;

import lombok.RequiredArgsConstructor;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequiredArgsConstructor
class DeliveryController {
  private final LoadingDocks docks;

  @PostMapping("/deliveries")
  int deliver(@RequestParam String sku, @RequestParam int quantity) throws InterruptedException {
    return docks.unload(sku, quantity);
  }
}
