package cases.executorleak;

import java.util.Timer;
import java.util.TimerTask;

public class EachPollMakesTheNextTimer {
    private volatile boolean stale;

    public void start() {
        poll();
    }

    private void poll() {
        Timer timer = new Timer(); // expect: ExecutorLeak
        timer.schedule(new TimerTask() {
            @Override
            public void run() {
                stale = true;
                poll();
            }
        }, 3000);
    }
}
