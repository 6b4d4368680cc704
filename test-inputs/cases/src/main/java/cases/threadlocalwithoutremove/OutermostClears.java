package cases.threadlocalwithoutremove;

public class OutermostClears {
    private static final ThreadLocal<String> CHECK = new ThreadLocal<>();

    public void clearsIfOutermost(String name, Runnable work) {
        String outer = CHECK.get();
        try {
            CHECK.set(name);
            work.run();
        } finally {
            if (outer == null) {
                CHECK.remove();
            }
        }
    }

    public void clearsIfNested(String name, Runnable work) {
        String outer = CHECK.get();
        try {
            CHECK.set(name); // note: ThreadLocalWithoutRemove
            work.run();
        } finally {
            if (outer != null) {
                CHECK.remove();
            }
        }
    }
}
