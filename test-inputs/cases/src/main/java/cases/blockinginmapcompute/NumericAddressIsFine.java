package cases.blockinginmapcompute;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

class NumericAddressIsFine {
  interface Node {
    String getIp();
  }

  private final Map<Node, InetAddress> addresses = new ConcurrentHashMap<>();

  InetAddress addressOf(Node node) {
    return addresses.computeIfAbsent(node, NumericAddressIsFine::parse);
  }

  private static InetAddress parse(Node node) {
    try {
      return node == null ? InetAddress.getByName("10.0.0.1") : InetAddress.getByName(node.getIp());
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException(e);
    }
  }
}
