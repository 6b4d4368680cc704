package cases.executorleak;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class TimerForEachResponseFixedIsFine extends HttpServlet {
    private final ScheduledThreadPoolExecutor deadlines =
            new ScheduledThreadPoolExecutor(1, new ThreadFactoryBuilder().setNameFormat("deadline-%d").setDaemon(true).build());

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) {
        Reply reply = new Reply(deadlines, response);
        if (request.getHeader("Prefer") != null) {
            reply.expireAfter(30_000);
        } else {
            reply.commit();
        }
    }

    @Override
    public void destroy() {
        log("stopped");
        deadlines.shutdown();
        boolean interrupted = false;
        for (boolean done = false; !done; ) {
            try {
                done = deadlines.awaitTermination(30, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                if (!interrupted) {
                    interrupted = true;
                    deadlines.shutdownNow();
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static final class Reply {
        private final HttpServletResponse response;
        private final ScheduledExecutorService clock;
        private ScheduledFuture<?> pending;

        Reply(ScheduledExecutorService clock, HttpServletResponse response) {
            this.clock = clock;
            this.response = response;
        }

        synchronized void expireAfter(long millis) {
            if (pending != null) {
                pending.cancel(false);
            }
            pending = clock.schedule(() -> response.setStatus(503), millis, TimeUnit.MILLISECONDS);
        }

        void commit() {
            response.setStatus(200);
        }
    }
}
