package cases.waitwithouttimeout;

import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

public class TaskRunInPlaceIsFine {
    public String now(Callable<String> work) throws Exception {
        FutureTask<String> task = new FutureTask<>(work);
        task.run();
        return task.get();
    }
}
