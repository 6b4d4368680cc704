package cases.unlockoutsidefinally;

import java.util.function.Consumer;
import java.util.function.Supplier;

public class UpgradeAndDowngradeForCacheIsFine extends GuardedState {
    private String cached;

    public void use(Supplier<String> loader, Consumer<String> reader) {
        read.lock();
        if (cached == null) {
            read.unlock();
            write.lock();
            try {
                if (cached == null) {
                    cached = loader.get();
                }
                read.lock();
            } finally {
                write.unlock();
            }
        }
        try {
            reader.accept(cached);
        } finally {
            read.unlock();
        }
    }
}
