package cases.contextlostinasync;

import java.util.List;
import org.springframework.security.core.context.SecurityContextHolder;

public class UserReadInParallelStream {
    public List<String> parallel(List<String> files) {
        return files.parallelStream()
                .map(file -> SecurityContextHolder.getContext().getAuthentication().getName() + file) // expect: ContextLostInAsync
                .toList();
    }

    public List<String> sequential(List<String> files) {
        return files.stream()
                .map(file -> SecurityContextHolder.getContext().getAuthentication().getName() + file)
                .toList();
    }
}
