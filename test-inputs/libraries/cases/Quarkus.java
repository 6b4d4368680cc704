import io.quarkus.hibernate.orm.panache.*;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.narayana.jta.TransactionSemantics;
import io.quarkus.redis.datasource.RedisDataSource;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.MutinyEmitter;
import jakarta.transaction.Transactional;
import java.util.concurrent.locks.Lock;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

class Quarkus {
  static class Order extends PanacheEntity {}
  static class Orders implements PanacheRepository<Order> {}
  @RegisterRestClient interface Pets { String get(); Uni<String> later(); }

  Orders orders;
  Pets pets;
  RedisDataSource redis;
  MutinyEmitter<String> events;

  synchronized void blocking(Order order) {
    order.persist(); // finding: Database call
    Order.findById(1L); // finding: Database call
    Order.find("name", "a").firstResult(); // finding: Database call
    orders.listAll(); // finding: Database call
    pets.get(); // finding: HTTP call
    redis.value(String.class).get("a"); // finding: Network IO
    events.sendAndAwait("a"); // finding: Messaging call
  }

  synchronized void safe(Order order) {
    order.isPersistent();
    orders.find("name", "a").page(0, 10);
    pets.later();
    redis.value(String.class);
    redis.getReactive().value(String.class).get("a");
    events.send("a");
  }

  void inTransaction() {
    QuarkusTransaction.requiringNew().run(() -> pets.get()); // finding: inside a transaction
    QuarkusTransaction.runner(TransactionSemantics.JOIN_EXISTING).run(() -> pets.get()); // finding: inside a transaction
  }

  void outsideTransaction() {
    QuarkusTransaction.suspendingExisting().run(() -> pets.get());
    QuarkusTransaction.runner(TransactionSemantics.SUSPEND_EXISTING).timeout(5).call(() -> pets.get());
  }

  @Transactional
  public void joinsUnderLock(Order order, Lock lock) {
    lock.lock(); // finding: released before the transaction
    try {
      QuarkusTransaction.joiningExisting().run(() -> order.persist());
    } finally {
      lock.unlock();
    }
  }

  @Transactional
  public void commitsUnderLock(Order order, Lock lock) {
    lock.lock();
    try {
      QuarkusTransaction.requiringNew().timeout(5).run(() -> order.persist());
    } finally {
      lock.unlock();
    }
  }
}
