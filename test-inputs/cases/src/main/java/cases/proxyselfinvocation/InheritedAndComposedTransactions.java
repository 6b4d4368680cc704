package cases.proxyselfinvocation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

public class InheritedAndComposedTransactions {
    public interface Ledger {
        @Transactional
        void post(String entry);
    }

    @Transactional(rollbackFor = Exception.class)
    @Retention(RetentionPolicy.RUNTIME)
    public @interface UnitOfWork {
    }

    @Service
    @RequiredArgsConstructor
    public static class JdbcLedger implements Ledger {
        private final JdbcTemplate jdbc;

        @Scheduled(cron = "0 0 0 * * *")
        public void closeDay() {
            post("close"); // note: ProxySelfInvocation
            carryOver(); // note: ProxySelfInvocation
            lockPeriod(); // note: ProxySelfInvocation
        }

        @Override
        public void post(String entry) {
            jdbc.update("insert into entry values (?)", entry);
        }

        @UnitOfWork
        public void carryOver() {
            jdbc.update("update balance set opening = closing");
        }

        @jakarta.transaction.Transactional
        public void lockPeriod() {
            jdbc.update("update period set locked = true");
        }
    }
}
