package cases.waitwithouttimeout;

import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

public class LimitIsASettingIsFine {
    public interface Gateway {
        Future<String> charge(String orderId, long timeoutMillis);
    }

    public String receipt(Future<String> payment, long seconds) throws Exception {
        return seconds > 0 ? payment.get(seconds, TimeUnit.SECONDS) : payment.get();
    }

    public String charge(Gateway gateway, String orderId, long timeoutMillis) throws Exception {
        return gateway.charge(orderId, timeoutMillis).get();
    }
}
