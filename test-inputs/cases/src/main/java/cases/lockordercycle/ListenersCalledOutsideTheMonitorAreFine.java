package cases.lockordercycle;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import lombok.RequiredArgsConstructor;

public class ListenersCalledOutsideTheMonitorAreFine {
    interface RateListener {
        void changed(long rate);
    }

    static final class Feed {
        private final List<RateListener> listeners = new CopyOnWriteArrayList<>();
        private long rate;

        void publish(long latest) {
            synchronized (this) {
                rate = latest;
            }
            listeners.forEach(listener -> listener.changed(latest));
        }

        synchronized long rate() {
            return rate;
        }
    }

    @RequiredArgsConstructor
    static final class Board implements RateListener {
        private final Feed feed;
        private long shown;

        @Override
        public synchronized void changed(long rate) {
            shown = rate;
        }

        synchronized void refresh() {
            shown = feed.rate();
        }
    }
}
