package cases.threadlocalwithoutremove;

import java.util.ArrayList;
import java.util.List;
import org.slf4j.MDC;

public class OwnThreadAndCacheHelperAreFine {
    private static final ThreadLocal<ArrayList<String>> SCRATCH = new ThreadLocal<>();

    public void listen(String feed, Runnable read) {
        new Thread(new Runnable() {
            @Override
            public void run() {
                MDC.put("feed", feed);
                read.run();
            }
        }).start();
    }

    public List<String> scratch() {
        ArrayList<String> list = SCRATCH.get();
        return list == null || !list.isEmpty() ? fresh(list) : list;
    }

    private static List<String> fresh(List<String> busy) {
        ArrayList<String> list = new ArrayList<>();
        if (busy == null) {
            SCRATCH.set(list);
        }
        return list;
    }
}
