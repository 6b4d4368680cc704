import io.reactivex.rxjava3.core.Single;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jms.core.JmsClient;
import org.springframework.web.client.RestClient;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.ws.client.core.WebServiceOperations;

class Spring7 {
  interface Pets {
    @GetExchange String get();
    @GetExchange Single<String> later();
  }

  Pets pets;
  RestClient rest;
  WebClient web;
  JdbcClient jdbc;
  JmsClient jms;
  ChatClient chat;

  synchronized void blocking(WebServiceOperations soap) {
    pets.get(); // finding: HTTP call
    rest.get().retrieve().requiredBody(String.class); // finding: HTTP call
    rest.get().exchangeForRequiredValue((request, response) -> "a"); // finding: HTTP call
    web.get().retrieve().bodyToMono(String.class).block(); // finding: Wait
    jdbc.sql("a").batch().update(); // finding: Database call
    jms.destination("a").withReceiveTimeout(1).receive(); // finding: Messaging call
    soap.sendSourceAndReceiveToResult(null, null); // finding: HTTP call
    chat.prompt().user("a").call().content(); // finding: HTTP call
  }

  synchronized void safe() {
    pets.later();
    rest.get().apiVersion(1).retrieve().onStatus(status -> true, (request, response) -> {});
    web.get().retrieve().bodyToMono(String.class);
    jdbc.sql("a").withMaxRows(1).query(String.class);
    jms.destination("a").withPriority(1);
    chat.prompt().user("a").stream().content();
  }

  @org.springframework.transaction.annotation.Transactional
  public void inTransaction(Single<String> unknown) {
    web.get().retrieve().bodyToMono(String.class).retry(1).block(); // finding: HTTP call inside
    pets.later().blockingGet(); // finding: HTTP call inside
    web.get().retrieve().bodyToMono(String.class).subscribe();
    unknown.blockingGet();
  }
}
