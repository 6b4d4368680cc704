package cases.samepoolwait;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import lombok.SneakyThrows;

public class WaitInMethodThatTheTaskCalls {
    private static final ExecutorService WRITER = Executors.newSingleThreadExecutor();

    public void closeDay() {
        WRITER.execute(this::summarise);
    }

    @SneakyThrows
    private void summarise() {
        Future<Long> total = WRITER.submit(() -> 42L);
        System.out.println(total.get()); // expect: SamePoolWait
    }
}
