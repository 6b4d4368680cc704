package cases.threadlocalwithoutremove;

public class OneSwitchArmLeavesTheValue {
    private static final ThreadLocal<String> CALLER = new ThreadLocal<>();

    public sealed interface Call {
    }

    public record Signed(String user, Runnable action) implements Call {
    }

    public record Internal(Runnable action) implements Call {
    }

    public void handle(Call call) {
        switch (call) {
            case Signed(var user, var action) -> {
                CALLER.set(user);
                try {
                    action.run();
                } finally {
                    CALLER.remove();
                }
            }
            case Internal(var action) -> {
                CALLER.set("system"); // expect: ThreadLocalWithoutRemove
                action.run();
            }
        }
    }
}
