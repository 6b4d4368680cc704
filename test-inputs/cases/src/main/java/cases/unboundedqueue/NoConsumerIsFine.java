package cases.unboundedqueue;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

public class NoConsumerIsFine {
    private final Collection<String> warnings = new LinkedBlockingQueue<>();

    public void warn(String warning) {
        warnings.add(warning);
    }

    public List<String> snapshot() {
        return copyOf(new LinkedBlockingQueue<>(warnings));
    }

    private static List<String> copyOf(Queue<String> source) {
        return new ArrayList<>(source);
    }
}
