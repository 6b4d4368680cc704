package cases.samepoolwait;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import lombok.RequiredArgsConstructor;

public class RecursiveSplitOnFixedPool {
    private final ExecutorService pool = Executors.newFixedThreadPool(8);

    public Future<Long> size(File folder) {
        return pool.submit(new Sizer(folder));
    }

    @RequiredArgsConstructor
    private class Sizer implements Callable<Long> {
        private final File file;

        @Override
        public Long call() throws InterruptedException, ExecutionException {
            if (file.isFile()) {
                return file.length();
            }
            List<Future<Long>> parts = new ArrayList<>();
            for (File child : file.listFiles()) {
                parts.add(pool.submit(new Sizer(child)));
            }
            long total = 0;
            for (Future<Long> part : parts) {
                total += part.get(); // expect: SamePoolWait
            }
            return total;
        }
    }
}
