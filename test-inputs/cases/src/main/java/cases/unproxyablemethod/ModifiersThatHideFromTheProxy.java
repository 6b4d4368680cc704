package cases.unproxyablemethod;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class ModifiersThatHideFromTheProxy {
    private final JdbcTemplate jdbc;

    @jakarta.transaction.Transactional
    private void archive() { // expect: UnproxyableMethod
        jdbc.update("insert into archive select * from orders");
    }

    @Async
    protected final void vacuum() { // expect: UnproxyableMethod
        jdbc.execute("vacuum");
    }

    @Async
    static void warm(Runnable cache) { // expect: UnproxyableMethod
        cache.run();
    }

    @ReadOnly
    private Long count() { // expect: UnproxyableMethod
        return jdbc.queryForObject("select count(*) from orders", Long.class);
    }

    @Async
    @Transactional
    private int purge() { // expect: UnproxyableMethod
        return jdbc.update("delete from orders");
    }

    @Transactional(readOnly = true)
    @Retention(RetentionPolicy.RUNTIME)
    public @interface ReadOnly {
    }
}
