package cases.recursivemapupdate;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class MemoisedRecursion {
    private static final Map<Integer, Long> FACTORIALS = new ConcurrentHashMap<>();
    private final Map<Integer, Long> known = new HashMap<>();

    public static long factorial(int n) {
        return n < 2 ? 1 : FACTORIALS.computeIfAbsent(n, key -> key * factorial(key - 1)); // expect: RecursiveMapUpdate
    }

    public long fibonacci(int n) {
        return n < 2 ? n : known.computeIfAbsent(n, key -> fibonacci(key - 1) + fibonacci(key - 2)); // expect: RecursiveMapUpdate
    }

    public static long paths(int n) {
        return paths(n, new LinkedHashMap<>());
    }

    private static long paths(int n, Map<Integer, Long> memo) {
        return n < 2 ? 1 : memo.computeIfAbsent(n, key -> paths(key - 1, memo) * 2); // expect: RecursiveMapUpdate
    }
}
