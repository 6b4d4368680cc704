package shop.orders;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps audit writes off the request path. */
@Slf4j(topic = "audit")
@Component
class AuditTrail {
  private final BlockingQueue<String> pending = new LinkedBlockingQueue<>();

  void add(String entry) {
    pending.add(entry);
  }

  @Scheduled(fixedDelay = 1_000)
  void flush() {
    List<String> batch = new ArrayList<>();
    pending.drainTo(batch, 500);
    batch.forEach(log::info);
  }
}
