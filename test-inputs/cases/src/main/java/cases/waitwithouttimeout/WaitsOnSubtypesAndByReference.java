package cases.waitwithouttimeout;

import com.google.common.util.concurrent.ListenableFuture;
import java.util.List;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import lombok.SneakyThrows;

public class WaitsOnSubtypesAndByReference {
    public List<String> all(List<CompletableFuture<String>> replies) {
        return replies.stream().map(CompletableFuture::join).toList(); // expect: WaitWithoutTimeout
    }

    @SneakyThrows
    public String task(FutureTask<String> task) {
        return task.get(); // expect: WaitWithoutTimeout
    }

    public String guava(ListenableFuture<String> reply) throws InterruptedException, ExecutionException {
        return reply.get(); // expect: WaitWithoutTimeout
    }

    public void thread(Thread worker) throws InterruptedException {
        worker.join(); // expect: WaitWithoutTimeout
    }

    public void barrier(CyclicBarrier round) throws InterruptedException, BrokenBarrierException {
        round.await(); // expect: WaitWithoutTimeout
    }

    public void permits(Semaphore memory, int megabytes) throws InterruptedException {
        memory.acquire(megabytes); // expect: WaitWithoutTimeout
    }
}
