package cases.blockinginsynchronized;

import java.sql.PreparedStatement;
import java.sql.SQLException;

public class NestedMonitorsGiveOneFinding {
    private final Object accounts = new Object();
    private final Object journal = new Object();

    public void post(PreparedStatement insert, int kind) throws SQLException {
        synchronized (accounts) {
            synchronized (journal) {
                int rows = switch (kind) {
                    case 0 -> 0;
                    case 1 -> insert.executeUpdate(); // expect: BlockingInSynchronized
                    default -> throw new IllegalArgumentException("Unknown kind " + kind);
                };
                System.out.println(rows);
            }
        }
    }
}
