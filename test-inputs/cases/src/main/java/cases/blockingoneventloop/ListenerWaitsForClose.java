package cases.blockingoneventloop;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;

public class ListenerWaitsForClose {
    public void start(ServerBootstrap server) throws InterruptedException {
        ChannelFuture bound = server.bind(8080).sync();
        bound.addListener(new ChannelFutureListener() {
            @Override
            public void operationComplete(ChannelFuture result) throws InterruptedException {
                if (result.isSuccess()) {
                    bound.channel().closeFuture().sync(); // expect: BlockingOnEventLoop
                }
            }
        });
    }
}
