package cases.executorleak;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class MadeByAStaticFactory {
    static final class Link {
        private final ExecutorService senders;

        Link(ExecutorService senders) {
            this.senders = senders;
        }

        void send(Runnable message) {
            senders.execute(message);
        }
    }

    static final class ClosingLink {
        private final ExecutorService senders;

        ClosingLink(ExecutorService senders) {
            this.senders = senders;
        }

        void close() {
            senders.shutdown();
        }
    }

    public static final class Forgetful implements AutoCloseable {
        private final ExecutorService pool;
        private Link link;

        private Forgetful(ExecutorService pool, Link link) {
            this.pool = pool;
            this.link = link;
        }

        public static Forgetful connect() {
            ExecutorService pool = Executors.newFixedThreadPool(2); // expect: ExecutorLeak
            return new Forgetful(pool, new Link(pool));
        }

        public void ping() {
            pool.execute(() -> link.send(() -> {}));
        }

        @Override
        public void close() {
            link = null;
        }
    }

    public static final class Tidy implements AutoCloseable {
        private final ExecutorService pool;
        private final ClosingLink link;

        private Tidy(ExecutorService pool, ClosingLink link) {
            this.pool = pool;
            this.link = link;
        }

        public static Tidy connect() {
            ExecutorService pool = Executors.newFixedThreadPool(2);
            return new Tidy(pool, new ClosingLink(pool));
        }

        public void ping(Runnable message) {
            pool.execute(message);
        }

        @Override
        public void close() {
            link.close();
        }
    }
}
