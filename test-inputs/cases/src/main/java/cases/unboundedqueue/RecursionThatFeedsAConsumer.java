package cases.unboundedqueue;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;

public class RecursionThatFeedsAConsumer {
    public record Folder(String name, List<Folder> children) {}

    public void index(Folder root, Executor indexers) {
        BlockingQueue<String> found = new LinkedBlockingQueue<>(); // expect: UnboundedQueue
        indexers.execute(() -> System.out.println(found.poll()));
        walk(root, found);
    }

    private void walk(Folder folder, BlockingQueue<String> found) {
        found.add(folder.name());
        for (Folder child : folder.children()) {
            walk(child, found);
        }
    }
}
