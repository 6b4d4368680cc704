package cases.blockinginsynchronized;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;

public class OwnAddressLookUpIsFine {
    private DatagramSocket socket;

    public synchronized void listen(String card, int port) throws IOException {
        InetAddress address = InetAddress.getByName(card);
        socket = new DatagramSocket(new InetSocketAddress(address, port));
    }
}
