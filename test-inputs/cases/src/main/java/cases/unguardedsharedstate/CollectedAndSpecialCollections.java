package cases.unguardedsharedstate;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Table;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

@Service
public class CollectedAndSpecialCollections {
    private final Map<String, Integer> collected; // expect: UnguardedSharedState
    private final Map<String, Integer> collectedConcurrently;
    private final Map<String, Integer> collectedByFactory;
    private final BitSet taken = new BitSet(); // expect: UnguardedSharedState
    private final Table<String, Integer, String> holders = HashBasedTable.create(); // expect: UnguardedSharedState
    private final Multiset<String> sales = HashMultiset.create(); // expect: UnguardedSharedState
    private final Multiset<String> views = ConcurrentHashMultiset.create();

    public CollectedAndSpecialCollections(List<String> shows) {
        collected = shows.stream().collect(Collectors.toMap(show -> show, show -> 0));
        collectedConcurrently = shows.stream().collect(Collectors.toConcurrentMap(show -> show, show -> 0));
        collectedByFactory = shows.stream().collect(Collectors.toMap(show -> show, show -> 0, Integer::sum, ConcurrentHashMap::new));
    }

    public int book(String show, int seat, String holder) {
        collected.merge(show, 1, Integer::sum);
        collectedConcurrently.merge(show, 1, Integer::sum);
        collectedByFactory.merge(show, 1, Integer::sum);
        taken.set(seat);
        holders.put(show, seat, holder);
        sales.add(show);
        views.add(show);
        return seat;
    }
}
