package cases.blockinginsynchronized;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

public class InMemoryPatternSwitchIsFine {
    private final List<String> lines = new ArrayList<>();

    public record Batch(List<String> items) {
    }

    public synchronized void add(Object input) throws IOException {
        switch (input) {
            case StringReader text -> lines.add(new BufferedReader(text).readLine());
            case Batch(var items) when !items.isEmpty() -> lines.addFirst(items.getLast());
            case CompletableFuture<?> reply when reply.isDone() -> lines.add(String.valueOf(reply.join()));
            default -> lines.add(input.toString());
        }
    }
}
