package cases.blockingoneventloop;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;

public class HandlerAwaitsItsOwnClose extends SimpleChannelInboundHandler<String> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, String line) {
        if (line.equals("stop")) {
            context.flush();
            context.close().awaitUninterruptibly(); // expect: BlockingOnEventLoop
        }
    }
}
