package cases.threadlocalwithoutremove;

public final class ActorHolder {
    private static final Strategy STRATEGY = new PerThread();

    private ActorHolder() {
    }

    public static void bind(String actor) {
        STRATEGY.store(actor);
    }

    public static String current() {
        return STRATEGY.load();
    }

    public static void reset() {
        STRATEGY.forget();
    }

    interface Strategy {
        void store(String actor);

        String load();

        void forget();
    }

    static final class PerThread implements Strategy {
        private static final ThreadLocal<String> ACTOR = new ThreadLocal<>();

        @Override
        public void store(String actor) {
            ACTOR.set(actor);
        }

        @Override
        public String load() {
            return ACTOR.get();
        }

        @Override
        public void forget() {
            ACTOR.remove();
        }
    }
}
