package cases.threadlocalwithoutremove;

public class CloseThatForgetsToRemove {
    private static final ThreadLocal<String> REGION = new ThreadLocal<>();

    public void route(String region, Runnable call) {
        try (Scope scope = new Scope(region)) {
            call.run();
        }
    }

    static final class Scope implements AutoCloseable {
        Scope(String region) {
            REGION.set(region); // expect: ThreadLocalWithoutRemove
        }

        @Override
        public void close() {
            System.out.println("Left " + REGION.get());
        }
    }
}
