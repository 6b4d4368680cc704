package dev.threadlint.checks.rules.http;

import static dev.threadlint.checks.catalog.RuleId.HTTP_CALL_WITHOUT_TIMEOUT;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class HttpCallWithoutTimeoutTest {
  @Test
  void tellsServersFromResourcesAndReportsAConnectionOnce() {
    Project.of(
            """
            class Feeds {
              int status(String address) throws IOException {
                HttpURLConnection connection = (HttpURLConnection) new URL(address).openConnection();
                connection.setConnectTimeout(1000);
                connection.connect(); // finding: has no read timeout
                return connection.getResponseCode();
              }
              static void limit(HttpURLConnection connection) { connection.setReadTimeout(1000); }
              int limited(URL page) throws IOException {
                HttpURLConnection connection = (HttpURLConnection) page.openConnection();
                limit(connection);
                return connection.getResponseCode();
              }
              public InputStream open(URL url) throws IOException { return url.openStream(); }
              InputStream defaults() throws IOException { return open(Feeds.class.getResource("feeds.txt")); }
            }
            """)
        .assertMarked(HTTP_CALL_WITHOUT_TIMEOUT);
  }

  @Test
  void aUrlOfUnknownProtocolIsANote() {
    Project.of(
            """
            class Feeds {
              InputStream server(String path) throws IOException { return new URL("https://example.com/" + path).openStream(); } // finding: no read timeout
              InputStream any(String address) throws IOException { return new URL(address).openStream(); } // note: is a server's
            }
            """)
        .assertMarked(HTTP_CALL_WITHOUT_TIMEOUT);
  }
}
