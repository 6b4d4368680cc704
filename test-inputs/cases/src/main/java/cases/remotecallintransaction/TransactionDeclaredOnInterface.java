package cases.remotecallintransaction;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

public class TransactionDeclaredOnInterface {
    public interface Refunds {
        @Transactional
        void refund(HttpRequest request, String order) throws IOException, InterruptedException;
    }

    @Service
    @RequiredArgsConstructor
    public static class BankRefunds implements Refunds {
        private final JdbcTemplate jdbc;
        private final HttpClient client;

        @Override
        public void refund(HttpRequest request, String order) throws IOException, InterruptedException {
            jdbc.update("update orders set refunded = true where id = ?", order);
            client.send(request, HttpResponse.BodyHandlers.discarding()); // expect: RemoteCallInTransaction
        }
    }
}
