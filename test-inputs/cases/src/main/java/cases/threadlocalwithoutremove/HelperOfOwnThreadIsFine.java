package cases.threadlocalwithoutremove;

import java.util.function.Consumer;
import org.slf4j.MDC;

public class HelperOfOwnThreadIsFine extends Thread {
    private final Consumer<String> link;

    public HelperOfOwnThreadIsFine(Consumer<String> link) {
        this.link = link;
    }

    @Override
    public void run() {
        connect("primary");
    }

    private void connect(String peer) {
        MDC.put("peer", peer);
        link.accept(peer);
    }
}
