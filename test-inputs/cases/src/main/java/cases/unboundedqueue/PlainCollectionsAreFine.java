package cases.unboundedqueue;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.LinkedTransferQueue;

public class PlainCollectionsAreFine {
    public interface Container {
        Collection<String> empty();
    }

    public static final class Transferring implements Container {
        @Override
        public Collection<String> empty() {
            return new LinkedTransferQueue<>();
        }
    }

    public int reachable(String root, Map<String, List<String>> children) {
        Queue<String> open = new LinkedBlockingQueue<>();
        open.add(root);
        int count = 0;
        while (!open.isEmpty()) {
            open.addAll(children.get(open.poll()));
            count++;
        }
        return count;
    }
}
