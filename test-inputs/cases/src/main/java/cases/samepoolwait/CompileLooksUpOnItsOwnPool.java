package cases.samepoolwait;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

public class CompileLooksUpOnItsOwnPool {
    private static final ExecutorService WORKERS = Executors.newFixedThreadPool(4);
    private final Map<String, Future<String>> sketches = new ConcurrentHashMap<>();

    public void build(String method) {
        sketches.put(method, WORKERS.submit(() -> sketch(method)));
    }

    private String sketch(String method) throws Exception {
        String callee = method + "$inner";
        build(callee);
        return sketches.get(callee).get(); // expect: SamePoolWait
    }
}
