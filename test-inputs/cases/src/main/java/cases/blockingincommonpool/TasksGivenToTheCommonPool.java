package cases.blockingincommonpool;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.RecursiveTask;
import org.springframework.web.client.RestTemplate;

public class TasksGivenToTheCommonPool {
    private final RestTemplate http;
    private final ExecutorService chosen;
    private final ForkJoinPool own = new ForkJoinPool(8);

    public TasksGivenToTheCommonPool(RestTemplate http, ExecutorService given) {
        this.http = http;
        this.chosen = given == null ? ForkJoinPool.commonPool() : given;
    }

    public Future<String> byDefault() {
        return chosen.submit(this::ask); // expect: BlockingInCommonPool
    }

    public List<Future<String>> inABatch(List<String> urls) throws InterruptedException {
        List<Callable<String>> calls = new ArrayList<>();
        for (String url : urls) {
            calls.add(() -> http.getForObject(url, String.class)); // expect: BlockingInCommonPool
        }
        return ForkJoinPool.commonPool().invokeAll(calls);
    }

    public void throughAHelper() {
        inBackground(() -> http.delete("/old")); // expect: BlockingInCommonPool
    }

    private static void inBackground(Runnable task) {
        ForkJoinPool.commonPool().execute(task);
    }

    public void adapted() {
        ForkJoinPool.commonPool().invoke(ForkJoinTask.adapt(() -> http.delete("/old"))); // expect: BlockingInCommonPool
    }

    public Integer crawl(String url) {
        return ForkJoinPool.commonPool().invoke(new Crawl(url));
    }

    public Long computeOnly() {
        return ForkJoinPool.commonPool().invoke(new Sum(100));
    }

    public Future<String> onItsOwnPool() {
        return own.submit(this::ask);
    }

    public AsyncLoadingCache<String, String> cacheOnItsOwnPool() {
        return Caffeine.newBuilder().executor(own).maximumSize(10).buildAsync(key -> ask());
    }

    private String ask() {
        return http.getForObject("/", String.class);
    }

    private class Crawl extends RecursiveTask<Integer> {
        private final String url;

        Crawl(String url) {
            this.url = url;
        }

        @Override
        protected Integer compute() {
            return http.getForObject(url, Integer.class); // expect: BlockingInCommonPool
        }
    }

    private static class Sum extends RecursiveTask<Long> {
        private final int size;

        Sum(int size) {
            this.size = size;
        }

        @Override
        protected Long compute() {
            return size < 2 ? size : new Sum(size - 1).fork().join() + size;
        }
    }
}
