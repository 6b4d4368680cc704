package cases.threadlocalwithoutremove;

import java.util.Map;

public class InheritedEndOfAScopeIsFine {
    abstract static class Scope {
        protected final ThreadLocal<Map<String, Object>> store = new ThreadLocal<>();

        public void deactivate() {
            store.remove();
        }
    }

    static class RequestScope extends Scope {
        public void activate(Map<String, Object> beans) {
            store.set(beans);
            beans.put("scope", this);
        }
    }
}
