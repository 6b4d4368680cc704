package cases.unlockbeforecommit;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.support.DefaultTransactionDefinition;

public class CommitByHandAfterTheMonitor {
    private final Object numbering = new Object();

    public void jdbc(DataSource database) throws SQLException {
        try (Connection connection = database.getConnection()) {
            connection.setAutoCommit(false);
            synchronized (numbering) { // expect: UnlockBeforeCommit
                try (Statement insert = connection.createStatement()) {
                    insert.execute("insert into tickets select max(no) + 1 from tickets");
                }
            }
            connection.commit();
        }
    }

    public void manager(PlatformTransactionManager manager, JdbcTemplate jdbc) {
        TransactionStatus status = manager.getTransaction(new DefaultTransactionDefinition());
        synchronized (numbering) { // expect: UnlockBeforeCommit
            jdbc.update("insert into tickets select max(no) + 1 from tickets");
        }
        manager.commit(status);
    }

    public void inCaller(Connection connection) throws SQLException {
        connection.setAutoCommit(false);
        insert(connection);
        connection.commit();
    }

    private synchronized void insert(Connection connection) throws SQLException { // expect: UnlockBeforeCommit
        try (PreparedStatement insert = connection.prepareStatement("insert into tickets default values")) {
            insert.executeUpdate();
        }
    }
}
