package cases.unproxyablemethod;

import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

public class HelpersOfAnnotatedClassesAreFine {
    @Transactional
    @Service
    @RequiredArgsConstructor
    public static class Members {
        private final JdbcTemplate jdbc;

        public int remove(String email) {
            return delete(normalise(email));
        }

        private int delete(String email) {
            return jdbc.update("delete from member where email = ?", email);
        }

        static String normalise(String email) {
            return email.toLowerCase(Locale.ROOT);
        }
    }

    @Async
    @Service
    public static class Greeter {
        public void greet(String name) {
            System.out.println(text(name));
        }

        private String text(String name) {
            return "Hello " + name;
        }
    }

    public interface Exports {
        @Async
        CompletableFuture<byte[]> export(String month);

        @Transactional
        default int prune() {
            return 0;
        }
    }
}
