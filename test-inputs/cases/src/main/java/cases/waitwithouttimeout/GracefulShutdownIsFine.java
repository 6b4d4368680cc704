package cases.waitwithouttimeout;

import io.netty.util.concurrent.EventExecutorGroup;

public class GracefulShutdownIsFine {
    public void replace(EventExecutorGroup old) throws Exception {
        old.shutdownGracefully().get();
    }
}
