import org.springframework.web.client.RestClient;

/** An HTTP call for the other cases' callbacks. */
class Remote {
  static RestClient client;

  static String call() {
    return client.get().retrieve().body(String.class);
  }
}
