import io.micronaut.configuration.kafka.annotation.KafkaClient;
import io.micronaut.data.jdbc.annotation.JdbcRepository;
import io.micronaut.data.model.query.builder.sql.Dialect;
import io.micronaut.data.repository.CrudRepository;
import io.micronaut.data.repository.async.AsyncCrudRepository;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.client.HttpClient;
import io.micronaut.http.client.annotation.Client;
import io.micronaut.transaction.TransactionOperations;
import reactor.core.publisher.Mono;

class Micronaut {
  @Client("/pets") interface Pets { String get(); Mono<String> later(); }
  @KafkaClient interface Events { void send(String event); }
  @JdbcRepository(dialect = Dialect.H2) interface Orders extends CrudRepository<String, Long> { String findByName(String name); }
  @JdbcRepository(dialect = Dialect.H2) interface LaterOrders extends AsyncCrudRepository<String, Long> {}

  Pets pets;
  HttpClient http;

  synchronized void blocking(Events events, Orders orders) {
    pets.get(); // finding: HTTP call
    http.toBlocking().retrieve("/"); // finding: HTTP call
    events.send("a"); // finding: Messaging call
    orders.findByName("a"); // finding: Database call
    orders.save("a"); // finding: Database call
  }

  synchronized void safe(LaterOrders orders) {
    pets.later();
    http.retrieve(HttpRequest.GET("/"));
    http.toBlocking();
    orders.save("a");
  }

  void inTransaction(TransactionOperations<?> transactions) {
    transactions.executeWrite(status -> pets.get()); // finding: inside a transaction
  }
}
