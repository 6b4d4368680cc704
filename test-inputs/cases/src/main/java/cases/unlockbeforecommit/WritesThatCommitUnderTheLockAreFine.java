package cases.unlockbeforecommit;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import javax.sql.DataSource;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

public class WritesThatCommitUnderTheLockAreFine {
    @RequiredArgsConstructor
    public static class Numbers {
        private final JdbcTemplate jdbc;

        @Transactional(propagation = Propagation.REQUIRES_NEW)
        public void advance() {
            jdbc.update("update numbers set last = last + 1");
        }
    }

    private final TransactionTemplate separate;
    private final JdbcTemplate jdbc;

    public WritesThatCommitUnderTheLockAreFine(PlatformTransactionManager manager, JdbcTemplate jdbc) {
        this.jdbc = jdbc;
        this.separate = new TransactionTemplate(manager);
        separate.setPropagationBehavior(TransactionDefinition.PROPAGATION_REQUIRES_NEW);
    }

    @Transactional
    public synchronized void byAnnotation(Numbers numbers) {
        numbers.advance();
    }

    @Transactional
    public synchronized void byTemplate() {
        separate.executeWithoutResult(status -> jdbc.update("update numbers set last = last + 1"));
    }

    @Transactional
    public synchronized void byHelper(PlatformTransactionManager manager) {
        inNewTransaction(manager, () -> jdbc.update("update numbers set last = last + 1"));
    }

    private static void inNewTransaction(PlatformTransactionManager manager, Runnable work) {
        TransactionTemplate template = new TransactionTemplate(manager);
        template.setPropagationBehavior(TransactionDefinition.PROPAGATION_REQUIRES_NEW);
        template.executeWithoutResult(status -> work.run());
    }

    @Transactional
    public synchronized void onOwnConnection(DataSource database) throws SQLException {
        try (Connection connection = database.getConnection(); Statement update = connection.createStatement()) {
            update.executeUpdate("update numbers set last = last + 1");
        }
    }

    public void inEachRound(Connection connection, List<String> updates) throws SQLException {
        for (String sql : updates) {
            synchronized (this) {
                try (Statement update = connection.createStatement()) {
                    update.executeUpdate(sql);
                    connection.commit();
                }
            }
        }
    }
}
