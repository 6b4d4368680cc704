package cases.blockingoneventloop;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.MessageToMessageDecoder;
import java.util.List;
import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class NettyCallbacksBlock extends SimpleChannelInboundHandler<String> {
    private final JdbcTemplate jdbc;

    @Override
    protected void channelRead0(ChannelHandlerContext context, String line) throws InterruptedException {
        context.writeAndFlush(line).sync(); // expect: BlockingOnEventLoop
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        context.executor().execute(() -> jdbc.update("insert into visits default values")); // expect: BlockingOnEventLoop
    }

    public void send(Channel channel, String line) {
        channel.writeAndFlush(line).addListener(sent -> jdbc.update("delete from outbox")); // expect: BlockingOnEventLoop
        channel.eventLoop().schedule(() -> jdbc.update("delete from visits"), 1, TimeUnit.SECONDS); // expect: BlockingOnEventLoop
        channel.closeFuture().addListener(new ChannelFutureListener() {
            @Override
            public void operationComplete(ChannelFuture closed) throws InterruptedException {
                Thread.sleep(100); // expect: BlockingOnEventLoop
            }
        });
    }

    @RequiredArgsConstructor
    public static class Decoder extends MessageToMessageDecoder<String> {
        private final JdbcTemplate jdbc;

        @Override
        protected void decode(ChannelHandlerContext context, String id, List<Object> out) {
            out.add(jdbc.queryForObject("select name from devices where id = ?", String.class, id)); // expect: BlockingOnEventLoop
        }
    }
}
