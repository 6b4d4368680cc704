package cases.blockinginsynchronized;

import org.springframework.jdbc.core.JdbcTemplate;

public class ExceptionConstructorIsFine {
    private int seats = 10;

    public synchronized void book(JdbcTemplate texts) {
        if (seats == 0) {
            throw new SoldOut(texts);
        }
        seats--;
    }

    static final class SoldOut extends RuntimeException {
        SoldOut(JdbcTemplate texts) {
            super(texts.queryForObject("select text from message where id = 'sold-out'", String.class));
        }
    }
}
