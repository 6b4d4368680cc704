package cases.asyncbeforecommit;

import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class HandOverInPrivateHelper {
    private final JdbcTemplate jdbc;
    private final Welcomes welcomes;

    @Transactional
    public void upgrade(String member) {
        jdbc.update("update member set tier = 'GOLD' where id = ?", member);
        congratulate(member); // expect-one: AsyncBeforeCommit
    }

    private void congratulate(String member) {
        welcomes.welcome(member); // expect-one: AsyncBeforeCommit
    }
}
