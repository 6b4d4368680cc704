package shop;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

public class Orders {
  final OrderMapper mapper = new OrderMapperImpl();
  final Client client = new Client();
  final Queue<String> open = new LinkedBlockingQueue<>(); // expect: UnboundedQueue
}
