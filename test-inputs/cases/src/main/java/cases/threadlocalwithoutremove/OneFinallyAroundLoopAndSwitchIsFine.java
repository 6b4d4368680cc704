package cases.threadlocalwithoutremove;

import java.util.List;

public class OneFinallyAroundLoopAndSwitchIsFine {
    public void migrate(List<String> tenants, int mode, Runnable script) {
        try {
            for (String tenant : tenants) {
                switch (mode) {
                    case 0 -> TenantContext.set(tenant);
                    case 1 -> TenantContext.set(tenant + "-shadow");
                    default -> {
                        return;
                    }
                }
                script.run();
            }
        } finally {
            TenantContext.clear();
        }
    }
}
