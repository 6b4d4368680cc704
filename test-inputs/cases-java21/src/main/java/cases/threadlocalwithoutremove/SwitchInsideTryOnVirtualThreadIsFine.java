package cases.threadlocalwithoutremove;

public class SwitchInsideTryOnVirtualThreadIsFine {
    private static final ThreadLocal<String> CALLER = new ThreadLocal<>();

    public record Signed(String user) {
    }

    public Thread handle(Object call, Runnable action) {
        return Thread.ofVirtual().start(() -> {
            try {
                switch (call) {
                    case Signed(String user) when !user.isBlank() -> CALLER.set(user);
                    case null, default -> CALLER.set("anonymous");
                }
                action.run();
            } finally {
                CALLER.remove();
            }
        });
    }
}
