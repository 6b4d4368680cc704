package cases.blockingoneventloop;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.util.concurrent.EventExecutorGroup;
import java.util.concurrent.ExecutorService;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class NettyWorkOffTheLoopIsFine extends ChannelInitializer<Channel> {
    private final EventExecutorGroup workers;
    private final ExecutorService pool;
    private final JdbcTemplate jdbc;

    @Override
    protected void initChannel(Channel channel) {
        channel.pipeline().addLast(new HandsOver()).addLast(workers, "store", new Stores());
    }

    public void send(Channel channel, String line) throws InterruptedException {
        channel.writeAndFlush(line).addListener(sent -> sent.get()).sync();
    }

    private final class HandsOver extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            pool.execute(() -> jdbc.update("insert into lines values (?)", message));
            workers.execute(() -> jdbc.update("insert into lines values (?)", message));
        }
    }

    private final class Stores extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            jdbc.update("insert into lines values (?)", message);
        }
    }
}
