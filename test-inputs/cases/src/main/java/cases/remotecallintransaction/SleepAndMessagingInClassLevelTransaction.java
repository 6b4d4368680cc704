package cases.remotecallintransaction;

import cn.hutool.http.HttpUtil;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import lombok.RequiredArgsConstructor;
import lombok.SneakyThrows;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Transactional
@Service
@RequiredArgsConstructor
public class SleepAndMessagingInClassLevelTransaction {
    private final JdbcTemplate jdbc;

    @SneakyThrows
    public void claim(String seat) {
        while (jdbc.update("update seat set taken = true where id = ? and not taken", seat) == 0) {
            Thread.sleep(100); // expect: RemoteCallInTransaction
        }
    }

    public void announce(String seat, MessageProducer producer, Message message) throws JMSException {
        jdbc.update("update seat set announced = true where id = ?", seat);
        producer.send(message); // expect: RemoteCallInTransaction
    }

    public void verify(String seat) {
        jdbc.update("update seat set checked = true where id = ?", seat);
        HttpUtil.get("https://example.com/seats/" + seat); // expect: RemoteCallInTransaction
    }
}
