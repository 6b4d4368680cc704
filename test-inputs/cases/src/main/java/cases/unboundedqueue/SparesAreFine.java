package cases.unboundedqueue;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

public class SparesAreFine {
    private final Queue<StringBuilder> spares = new LinkedBlockingQueue<>();

    public void render(Consumer<StringBuilder> page) {
        StringBuilder text = spares.poll();
        if (text == null) {
            text = new StringBuilder();
        }
        page.accept(text);
        spares.add(text);
    }
}
