package cases.executorleak;

import java.util.Timer;
import java.util.TimerTask;

public class TimerForEachChange {
    public void onResize(Runnable repaint) {
        new Timer().schedule(new TimerTask() { // expect: ExecutorLeak
            @Override
            public void run() {
                repaint.run();
            }
        }, 500);
    }
}
