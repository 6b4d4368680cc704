package cases.asyncselfinvocation;

import java.util.List;
import java.util.function.Function;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class AsyncMethodCallsItself {
    @Async("crawlers")
    public void crawl(String page, Function<String, List<String>> links) {
        log.info("Crawling {}", page);
        for (String link : links.apply(page)) {
            crawl(link, links); // expect: AsyncSelfInvocation
        }
    }
}
