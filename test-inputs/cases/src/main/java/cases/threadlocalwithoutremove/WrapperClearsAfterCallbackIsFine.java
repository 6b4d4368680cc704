package cases.threadlocalwithoutremove;

public class WrapperClearsAfterCallbackIsFine {
    public void impersonate(String actor, Runnable work) {
        thenReset(() -> {
            ActorHolder.bind(actor);
            work.run();
        });
    }

    private static void thenReset(Runnable body) {
        try {
            body.run();
        } finally {
            ActorHolder.reset();
        }
    }
}
