package cases.threadlocalwithoutremove;

public class HelperDropsTheCleanUp {
    private static final ThreadLocal<String> PAGE = new ThreadLocal<>();

    public void render(String page, int depth, Runnable view) {
        PAGE.set(page); // note: ThreadLocalWithoutRemove
        try {
            view.run();
        } finally {
            leave(depth);
        }
    }

    private void leave(int depth) {
        ifOutermost(depth, () -> PAGE.remove());
    }

    private static void ifOutermost(int depth, Runnable cleanUp) {
        if (depth == 0) {
            System.out.println(cleanUp);
        }
    }
}
