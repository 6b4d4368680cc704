package cases.blockinginmapcompute;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;

class DistantLazyConnectIsFine {
  private final Map<String, Integer> shards = new ConcurrentHashMap<>();
  private final ShardRouter router = new ShardRouter();

  int shardOf(String key) {
    return shards.computeIfAbsent(key, router::route);
  }
}

final class ShardRouter {
  private final ShardCluster cluster = new ShardCluster();

  int route(String key) {
    return key.hashCode() % cluster.size();
  }
}

final class ShardCluster {
  private final CountDownLatch connected = new CountDownLatch(1);

  int size() {
    return nodes().length;
  }

  String[] nodes() {
    lazyConnect();
    return new String[] {"a", "b"};
  }

  private void lazyConnect() {
    if (connected.getCount() == 0) {
      return;
    }
    try {
      Thread.sleep(100);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    connected.countDown();
  }
}
