package cases.unboundedqueue;

import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;

public class ScratchOfARecursionIsFine {
    public record Step(String name, List<Step> next) {}

    public void link(Step first, List<String> joined) {
        walk(first, new LinkedBlockingDeque<>(), joined);
    }

    private void walk(Step step, BlockingDeque<String> looseEnds, List<String> joined) {
        if (step.next().isEmpty()) {
            looseEnds.add(step.name());
        }
        for (Step next : step.next()) {
            walk(next, looseEnds, joined);
        }
        if (step.next().size() > 1) {
            looseEnds.drainTo(joined);
        }
    }
}
