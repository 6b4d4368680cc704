package cases.threadlocalwithoutremove;

import com.alibaba.ttl.TransmittableThreadLocal;
import com.alibaba.ttl.TtlRunnable;
import io.netty.util.concurrent.FastThreadLocal;
import java.util.concurrent.Executor;

public class NettyAndAlibabaLocalsLeft {
    private static final FastThreadLocal<String> CHANNEL = new FastThreadLocal<>();
    private static final TransmittableThreadLocal<String> TRACE = new TransmittableThreadLocal<>();

    public void read(String channel, Runnable decoder) {
        CHANNEL.set(channel); // expect: ThreadLocalWithoutRemove
        decoder.run();
        CHANNEL.remove();
    }

    public void forward(String trace, Runnable call, Executor pool) {
        TRACE.set(trace); // expect: ThreadLocalWithoutRemove
        pool.execute(TtlRunnable.get(call));
    }
}
