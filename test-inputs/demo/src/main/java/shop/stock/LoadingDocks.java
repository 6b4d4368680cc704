package shop.stock;

import dev.threadlint.annotations.SuppressThreadlint;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import lombok.RequiredArgsConstructor;
import org.springframework.stereotype.Service;

/** Unloads each delivery at the nearest free dock. */
@Service
@RequiredArgsConstructor
public class LoadingDocks {
  @SuppressThreadlint(value = "UnboundedQueue", reason = "Holds one entry per dock; there are 4.")
  private final BlockingQueue<Integer> free = new PriorityBlockingQueue<>(List.of(1, 2, 3, 4));

  private final Inventory inventory;

  public int unload(String sku, int quantity) throws InterruptedException {
    int dock = free.take();
    inventory.restock(sku, quantity);
    return dock;
  }

  /** Called when a lorry has left its dock. */
  public void vacate(int dock) {
    free.add(dock);
  }
}
