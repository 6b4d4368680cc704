package cases.blockinginsynchronized;

import java.net.InetAddress;
import java.net.UnknownHostException;

public class LookUpOnceOrEveryTime {
    private InetAddress registry;
    private InetAddress peer;

    public synchronized void greet(String host) throws UnknownHostException {
        peer = choose(host); // expect: BlockingInSynchronized
    }

    public synchronized void fallBack() throws UnknownHostException {
        peer = registry();
    }

    private InetAddress choose(String host) throws UnknownHostException {
        return qualified(host.trim());
    }

    private InetAddress qualified(String host) throws UnknownHostException {
        return resolve(host + ".shop.example");
    }

    private InetAddress registry() throws UnknownHostException {
        if (registry == null) {
            registry = resolve("registry");
        }
        return registry;
    }

    private InetAddress resolve(String name) throws UnknownHostException {
        return InetAddress.getByName(name);
    }
}
