package cases.threadlocalwithoutremove;

import java.util.List;
import java.util.Set;

public class ContinueSkipsTheTry {
    public void billAll(List<String> tenants, Set<String> suspended, Runnable billing) {
        for (String tenant : tenants) {
            TenantContext.set(tenant); // expect: ThreadLocalWithoutRemove
            if (suspended.contains(tenant)) {
                continue;
            }
            try {
                billing.run();
            } finally {
                TenantContext.clear();
            }
        }
    }
}
