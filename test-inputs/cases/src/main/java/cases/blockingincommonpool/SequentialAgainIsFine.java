package cases.blockingincommonpool;

import java.util.List;
import java.util.stream.StreamSupport;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class SequentialAgainIsFine {
    private final RestTemplate rest;

    public void switchedBack(List<String> urls) {
        urls.parallelStream().sequential().forEach(url -> rest.delete(url));
    }

    public void afterCollecting(List<String> urls) {
        urls.parallelStream()
                .map(String::strip)
                .toList()
                .forEach(url -> rest.delete(url));
    }

    public void notParallel(Iterable<String> urls) {
        StreamSupport.stream(urls.spliterator(), false).forEach(url -> rest.delete(url));
    }
}
