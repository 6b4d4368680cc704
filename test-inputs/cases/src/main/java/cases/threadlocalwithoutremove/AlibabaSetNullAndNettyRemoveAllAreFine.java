package cases.threadlocalwithoutremove;

import com.alibaba.ttl.TransmittableThreadLocal;
import io.netty.util.concurrent.FastThreadLocal;

public class AlibabaSetNullAndNettyRemoveAllAreFine {
    private static final TransmittableThreadLocal<String> TRACE = new TransmittableThreadLocal<>();
    private static final FastThreadLocal<String> PEER = new FastThreadLocal<>();

    public void trace(String id, Runnable call) {
        TRACE.set(id);
        try {
            call.run();
        } finally {
            TRACE.set(null);
        }
    }

    public void serve(String peer, Runnable call) {
        PEER.set(peer);
        try {
            call.run();
        } finally {
            FastThreadLocal.removeAll();
        }
    }
}
