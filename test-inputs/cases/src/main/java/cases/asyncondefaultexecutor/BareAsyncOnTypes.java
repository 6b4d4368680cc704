package cases.asyncondefaultexecutor;

import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

public class BareAsyncOnTypes {
    @Service
    @Async // expect: AsyncOnDefaultExecutor
    public static class Mailer {
        public void send(Runnable mail) {
            mail.run();
        }

        public void resend(Runnable mail) {
            mail.run();
        }
    }

    public interface Alerts {
        @Async // expect: AsyncOnDefaultExecutor
        void raise(String alert);
    }

    @Service
    public static class ConsoleAlerts implements Alerts {
        @Override
        public void raise(String alert) {
            System.out.println(alert);
        }
    }
}
