package cases.lockordercycle;

import java.util.ArrayList;
import java.util.List;

public class CycleThroughRegisteredCallback {
    interface PriceCallback {
        void changed();

        void withdrawn();
    }

    static class Feed {
        private final List<PriceCallback> callbacks = new ArrayList<>();

        synchronized void register(PriceCallback callback) {
            callbacks.add(callback);
        }

        synchronized void publish() { // expect-one: LockOrderCycle
            for (PriceCallback callback : callbacks) {
                callback.changed();
            }
        }
    }

    static class Chart implements PriceCallback {
        @Override
        public void changed() {
            System.out.println("Changed");
        }

        @Override
        public void withdrawn() {}
    }

    static class Basket implements PriceCallback {
        private boolean stale;

        synchronized void watch(Feed feed) { // expect-one: LockOrderCycle
            feed.register(new Chart());
            feed.register(this);
        }

        @Override
        public synchronized void changed() {
            stale = true;
        }

        @Override
        public void withdrawn() {}
    }
}
