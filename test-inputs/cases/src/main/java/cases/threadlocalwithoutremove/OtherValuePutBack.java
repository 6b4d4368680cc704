package cases.threadlocalwithoutremove;

public class OtherValuePutBack {
    private static final ThreadLocal<String> ORDER = new ThreadLocal<>();

    static void bind(String order) {
        ORDER.set(order);
    }

    static String unbind() {
        String order = ORDER.get();
        ORDER.remove();
        return order;
    }

    public void finish(String order, Runnable report) {
        String found = unbind();
        if (!order.equals(found)) {
            bind(order); // note: ThreadLocalWithoutRemove
        }
        report.run();
    }
}
