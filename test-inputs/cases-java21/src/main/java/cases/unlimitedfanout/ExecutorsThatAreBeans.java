package cases.unlimitedfanout;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lombok.RequiredArgsConstructor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestTemplate;

public class ExecutorsThatAreBeans {
    @Configuration
    public static class Pools {
        @Bean
        ExecutorService parcels() {
            return Executors.newVirtualThreadPerTaskExecutor();
        }

        @Bean
        SimpleAsyncTaskExecutor mails() {
            SimpleAsyncTaskExecutor executor = new SimpleAsyncTaskExecutor();
            executor.setVirtualThreads(true);
            return executor;
        }

        @Bean
        SimpleAsyncTaskExecutor letters() {
            SimpleAsyncTaskExecutor executor = new SimpleAsyncTaskExecutor();
            executor.setVirtualThreads(true);
            executor.setConcurrencyLimit(10);
            return executor;
        }
    }

    @Service
    @RequiredArgsConstructor
    public static class Post {
        private final RestTemplate carrier;

        @Async("mails")
        public void mail(String address) {
            carrier.postForLocation("/mails", address);
        }

        @Async("letters")
        public void letter(String address) {
            carrier.postForLocation("/letters", address);
        }
    }

    @Service
    @RequiredArgsConstructor
    public static class Campaign {
        private final ExecutorService parcels;
        private final RestTemplate carrier;
        private final Post post;

        public void run(List<String> addresses) {
            for (String address : addresses) {
                parcels.execute(() -> carrier.postForLocation("/parcels", address)); // expect: UnlimitedFanOut
                post.mail(address); // expect: UnlimitedFanOut
                post.letter(address);
            }
        }
    }
}
