package cases.threadlocalwithoutremove;

import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import org.slf4j.MDC;

public class OwnThreadServesAQueue extends Thread {
    private final BlockingQueue<String> orders;
    private final Consumer<String> kitchen;

    public OwnThreadServesAQueue(BlockingQueue<String> orders, Consumer<String> kitchen) {
        this.orders = orders;
        this.kitchen = kitchen;
    }

    @Override
    public void run() {
        while (!orders.isEmpty()) {
            serve(orders.poll());
        }
    }

    private void serve(String order) {
        MDC.put("order", order); // note: ThreadLocalWithoutRemove
        kitchen.accept(order);
    }
}
