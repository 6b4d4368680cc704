package cases.asyncbeforecommit;

import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Transactional
@Service
@RequiredArgsConstructor
public class ClassLevelTransactionCallsAsyncBean {
    private final JdbcTemplate jdbc;
    private final Welcomes welcomes;

    public void enrol(String member) {
        jdbc.update("insert into member(id) values (?)", member);
        welcomes.welcome(member); // expect: AsyncBeforeCommit
    }

    public void enrolAll(List<String> members) {
        members.forEach(member -> jdbc.update("insert into member(id) values (?)", member));
        members.forEach(welcomes::welcome); // expect: AsyncBeforeCommit
    }
}
