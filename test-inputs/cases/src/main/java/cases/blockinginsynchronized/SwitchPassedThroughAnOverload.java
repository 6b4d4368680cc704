package cases.blockinginsynchronized;

import org.springframework.jdbc.core.JdbcTemplate;

public class SwitchPassedThroughAnOverload {
    private JdbcTemplate jdbc;
    private int drafts;

    public synchronized void draft(String text) {
        keep(text, false);
    }

    public synchronized void publish(String text) {
        keep(text, true); // expect: BlockingInSynchronized
    }

    private void keep(String text, boolean durable) {
        keep("untitled", text, durable);
    }

    private void keep(String title, String text, boolean durable) {
        drafts++;
        if (durable) {
            jdbc.update("insert into note values (?, ?)", title, text);
        }
    }
}
