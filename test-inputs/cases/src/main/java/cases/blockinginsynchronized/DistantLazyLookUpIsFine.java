package cases.blockinginsynchronized;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;

public class DistantLazyLookUpIsFine {
    private final List<String> announced = new ArrayList<>();
    private String host;

    public synchronized void announce(String till) throws UnknownHostException {
        announced.add(label(till));
    }

    private String label(String till) throws UnknownHostException {
        return till + "@" + address();
    }

    private String address() throws UnknownHostException {
        return host() + ":9100";
    }

    private String host() throws UnknownHostException {
        if (host == null) {
            host = InetAddress.getByName("shop").getHostAddress();
        }
        return host;
    }
}
