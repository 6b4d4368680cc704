package cases.unboundedexecutor;

import cn.hutool.core.thread.ExecutorBuilder;
import cn.hutool.core.thread.ThreadUtil;
import java.util.concurrent.ExecutorService;

public class HutoolCoreSizeOnly {
    public ExecutorService crawlerPool() {
        return ThreadUtil.newExecutor(4); // expect: UnboundedExecutor
    }

    public ExecutorService feedPool() {
        return ExecutorBuilder.create().setCorePoolSize(4).useSynchronousQueue().build(); // expect: UnboundedExecutor
    }
}
