package shop.stock;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;
import org.springframework.web.server.ResponseStatusException;

@Service
public class Inventory {
  private final Lock lock = new ReentrantLock();
  private final Map<String, Integer> units = new HashMap<>();

  public void reserve(String sku, int quantity) {
    lock.lock();
    int available = units.getOrDefault(sku, 0);
    if (available < quantity) {
      throw new ResponseStatusException(HttpStatus.CONFLICT, "Out of stock");
    }
    units.put(sku, available - quantity);
    lock.unlock();
  }

  public void restock(String sku, int quantity) {
    lock.lock();
    try {
      units.merge(sku, quantity, Integer::sum);
    } finally {
      lock.unlock();
    }
  }
}
