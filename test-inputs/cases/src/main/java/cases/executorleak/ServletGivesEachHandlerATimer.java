package cases.executorleak;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Timer;
import java.util.TimerTask;

public class ServletGivesEachHandlerATimer extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) {
        new Resource().handle(response);
    }

    static class Resource {
        private final Sitemaps sitemaps = new Sitemaps(new Timer()); // expect: ExecutorLeak

        void handle(HttpServletResponse response) {
            response.setStatus(200);
        }
    }

    static class Sitemaps {
        private final Timer timer;

        Sitemaps(Timer timer) {
            this.timer = timer;
        }

        void plan(TimerTask task) {
            timer.schedule(task, 1000);
        }
    }
}
