package cases.blockinginsynchronized;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class RecursionWithoutIoIsFine {
    private final Map<String, List<String>> children = new HashMap<>();

    public synchronized int descendants(String category) {
        return countBelow(category);
    }

    private int countBelow(String category) {
        return children.getOrDefault(category, List.of()).stream().mapToInt(this::countWith).sum();
    }

    private int countWith(String category) {
        return 1 + countBelow(category);
    }
}
