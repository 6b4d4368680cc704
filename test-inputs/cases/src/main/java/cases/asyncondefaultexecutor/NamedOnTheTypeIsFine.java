package cases.asyncondefaultexecutor;

import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

public class NamedOnTheTypeIsFine {
    @Async("pushExecutor")
    @Service
    public static class Pushes {
        public void push(Runnable notification) {
            notification.run();
        }
    }

    public interface Faxes {
        @Async("faxExecutor")
        void fax(String page);
    }

    @Service
    public static class ConsoleFaxes implements Faxes {
        @Override
        public void fax(String page) {
            System.out.println(page);
        }
    }
}
