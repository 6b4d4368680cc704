package cases.unboundedexecutor;

import cn.hutool.core.thread.ExecutorBuilder;
import cn.hutool.core.thread.ThreadUtil;
import java.util.List;
import java.util.concurrent.ExecutorService;

public class HutoolBoundedFactoriesAreFine {
    public List<ExecutorService> syncPools() {
        ExecutorService single = ThreadUtil.newSingleExecutor();
        ExecutorService ranged = ThreadUtil.newExecutor(2, 10);
        ExecutorService fixed = ThreadUtil.newFixedExecutor(4, 100, "sync-", true);
        ExecutorService built = ExecutorBuilder.create().setCorePoolSize(2).setMaxPoolSize(8).build();
        return List.of(single, ranged, fixed, built);
    }
}
