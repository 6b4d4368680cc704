package shop.notifications;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.web.client.RestTemplateBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.web.client.RestTemplate;

@Configuration
class MailConfig {
  @Bean
  RestTemplate mailApi(RestTemplateBuilder builder, @Value("${shop.mail.url}") String url) {
    return builder.rootUri(url).build();
  }

  @Bean
  ThreadPoolTaskExecutor mailPool() {
    ThreadPoolTaskExecutor pool = new ThreadPoolTaskExecutor();
    pool.setCorePoolSize(2);
    pool.setMaxPoolSize(16);
    pool.setThreadNamePrefix("mail-");
    return pool;
  }
}
