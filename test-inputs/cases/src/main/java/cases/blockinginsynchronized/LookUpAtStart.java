package cases.blockinginsynchronized;

import java.net.InetAddress;
import java.net.UnknownHostException;

public class LookUpAtStart {
    private InetAddress collector;

    public synchronized void start(String host) throws UnknownHostException {
        collector = InetAddress.getByName(host); // expect: BlockingInSynchronized
    }
}
