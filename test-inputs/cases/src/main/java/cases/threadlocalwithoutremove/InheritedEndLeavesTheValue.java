package cases.threadlocalwithoutremove;

import java.util.Map;

public class InheritedEndLeavesTheValue {
    abstract static class Scope {
        protected final ThreadLocal<Map<String, Object>> store = new ThreadLocal<>();

        public void deactivate() {
            store.get();
        }
    }

    static class RequestScope extends Scope {
        public void activate(Map<String, Object> beans) {
            store.set(beans); // expect: ThreadLocalWithoutRemove
            beans.put("scope", this);
        }
    }
}
