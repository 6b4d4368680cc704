package cases.threadlocalwithoutremove;

import java.util.ArrayList;
import java.util.List;

public class ListenerClearsAtTheEndIsFine {
    interface Visits {
        void onPage(String page);

        void onEndVisit();
    }

    static class LandingPage implements Visits {
        private static final ThreadLocal<String> FIRST = new ThreadLocal<>();
        private final List<String> seen = new ArrayList<>();

        @Override
        public void onPage(String page) {
            FIRST.set(page);
            seen.add(page);
        }

        @Override
        public void onEndVisit() {
            FIRST.remove();
        }
    }
}
