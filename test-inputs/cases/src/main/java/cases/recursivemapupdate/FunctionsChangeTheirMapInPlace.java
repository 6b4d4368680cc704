package cases.recursivemapupdate;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

public class FunctionsChangeTheirMapInPlace {
    private final Map<String, Integer> counts = Collections.synchronizedMap(new HashMap<>());

    public Map<String, Integer> local(List<String> words) {
        Map<String, Integer> lengths = new HashMap<>();
        for (String word : words) {
            lengths.computeIfAbsent(word, key -> { // expect: RecursiveMapUpdate
                lengths.put(key.toUpperCase(), key.length());
                return key.length();
            });
        }
        return lengths;
    }

    public void byView(String word) {
        counts.merge(word, 1, (old, one) -> { // expect: RecursiveMapUpdate
            counts.values().removeIf(count -> count > 100);
            return old + one;
        });
    }

    public void inNestedCallback(String word, List<String> aliases) {
        counts.compute(word, (key, old) -> { // expect: RecursiveMapUpdate
            aliases.forEach(counts::remove);
            return 1;
        });
    }

    public int byAnonymousClass(String word) {
        return counts.computeIfAbsent(word, new Function<String, Integer>() { // expect: RecursiveMapUpdate
            @Override
            public Integer apply(String key) {
                counts.clear();
                return 0;
            }
        });
    }
}
