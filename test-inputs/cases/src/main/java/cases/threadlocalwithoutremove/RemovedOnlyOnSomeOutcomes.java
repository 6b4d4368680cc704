package cases.threadlocalwithoutremove;

import java.util.function.BooleanSupplier;

public class RemovedOnlyOnSomeOutcomes {
    private final ThreadLocal<String> shard = new ThreadLocal<>();

    public void onlyOnFailure(String name, Runnable query) {
        shard.set(name); // expect: ThreadLocalWithoutRemove
        try {
            query.run();
        } catch (RuntimeException e) {
            shard.remove();
            throw e;
        }
    }

    public void onlyOnSuccess(String name, BooleanSupplier query) {
        boolean succeeded = false;
        shard.set(name); // note: ThreadLocalWithoutRemove
        try {
            succeeded = query.getAsBoolean();
        } finally {
            if (succeeded) {
                shard.remove();
            }
        }
    }
}
