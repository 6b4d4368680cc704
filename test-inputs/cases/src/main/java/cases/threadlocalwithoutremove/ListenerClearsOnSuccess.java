package cases.threadlocalwithoutremove;

import java.util.ArrayList;
import java.util.List;

public class ListenerClearsOnSuccess {
    interface Visits {
        void onPage(String page);

        void onPurchase();
    }

    static class LandingPage implements Visits {
        private static final ThreadLocal<String> FIRST = new ThreadLocal<>();
        private final List<String> seen = new ArrayList<>();

        @Override
        public void onPage(String page) {
            FIRST.set(page); // note: ThreadLocalWithoutRemove
            seen.add(page);
        }

        @Override
        public void onPurchase() {
            FIRST.remove();
        }
    }
}
