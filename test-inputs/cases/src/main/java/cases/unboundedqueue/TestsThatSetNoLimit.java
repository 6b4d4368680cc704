package cases.unboundedqueue;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

public class TestsThatSetNoLimit {
    private final BlockingQueue<String> toReindex = new LinkedBlockingQueue<>(); // expect: UnboundedQueue
    private final BlockingQueue<String> imports = new LinkedBlockingQueue<>(); // expect: UnboundedQueue

    public void changed(String sku) {
        if (!toReindex.contains(sku)) {
            toReindex.add(sku);
        }
    }

    public void load(List<String> rows) {
        if (!rows.isEmpty()) {
            imports.addAll(rows);
        }
    }
}
