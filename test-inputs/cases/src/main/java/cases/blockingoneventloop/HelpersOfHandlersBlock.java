package cases.blockingoneventloop;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class HelpersOfHandlersBlock extends ChannelDuplexHandler {
    private final ExecutorService pool;
    private final BlockingQueue<Object> inbox;
    private final Path folder;

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) throws Exception {
        inbox.put(message); // expect: BlockingOnEventLoop
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) throws Exception {
        context.write(pool.submit(message::toString).get(), promise); // expect: BlockingOnEventLoop
    }

    @Override
    public void channelActive(ChannelHandlerContext context) throws IOException {
        context.write(banner()); // expect: BlockingOnEventLoop
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) throws IOException {
        context.write(InetAddress.getByName(context.name())); // expect: BlockingOnEventLoop
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        CompletableFuture.supplyAsync(event::toString, pool).thenAccept(text -> context.writeAndFlush(text));
        inbox.offer(event);
        context.write(new java.net.InetSocketAddress(event.toString(), 80)); // note: BlockingOnEventLoop
    }

    private String banner() throws IOException {
        Path file = folder.resolve("banner");
        return Files.exists(file) ? Files.readString(file) : "";
    }
}
