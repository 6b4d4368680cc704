package cases.threadlocalwithoutremove;

public class OuterValuePutBackIsFine {
    private static final ThreadLocal<String> BATCH = new ThreadLocal<>();

    public void nested(Runnable steps, Runnable report) {
        String outer = BATCH.get();
        try {
            steps.run();
        } finally {
            BATCH.remove();
            if (outer != null) {
                BATCH.set(outer);
            }
        }
        report.run();
    }
}
