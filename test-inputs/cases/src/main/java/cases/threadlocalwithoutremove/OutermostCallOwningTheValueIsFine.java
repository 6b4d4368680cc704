package cases.threadlocalwithoutremove;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

public class OutermostCallOwningTheValueIsFine {
    private static final ThreadLocal<Set<String>> VISITED = new ThreadLocal<>();

    public void visit(String node, Function<String, List<String>> edges) {
        boolean outermost = VISITED.get() == null;
        if (outermost) {
            VISITED.set(new HashSet<>());
        }
        try {
            if (VISITED.get().add(node)) {
                edges.apply(node).forEach(next -> visit(next, edges));
            }
        } finally {
            if (outermost) {
                VISITED.remove();
            }
        }
    }
}
