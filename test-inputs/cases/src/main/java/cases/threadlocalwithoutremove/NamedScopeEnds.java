package cases.threadlocalwithoutremove;

public class NamedScopeEnds {
    private static final ThreadLocal<String> SITE = new ThreadLocal<>();

    public static void enterSite(String site, Runnable listener) {
        SITE.set(site);
    }

    public static void exitSite(String outer, Runnable listener) {
        SITE.set(outer);
        listener.run();
    }

    public void guarded(String site, Runnable page, Runnable listener) {
        String outer = SITE.get();
        enterSite(site, listener);
        try {
            page.run();
        } finally {
            exitSite(outer, listener);
        }
    }

    public void unguarded(String site, Runnable page, Runnable listener) {
        enterSite(site, listener); // expect: ThreadLocalWithoutRemove
        page.run();
        exitSite("none", listener);
    }
}
