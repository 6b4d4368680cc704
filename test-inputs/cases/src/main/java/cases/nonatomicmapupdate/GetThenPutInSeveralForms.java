package cases.nonatomicmapupdate;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;

public class GetThenPutInSeveralForms {
    private final ConcurrentMap<String, Integer> hits = new ConcurrentHashMap<>();
    private final Map<String, List<String>> tags = new ConcurrentSkipListMap<>();

    public void count(String page) {
        Integer seen = hits.get(page);
        hits.put(page, seen == null ? 1 : seen + 1); // expect: NonAtomicMapUpdate
    }

    public void countInline(String page) {
        this.hits.put(page, hits.getOrDefault(page, 0) + 1); // expect: NonAtomicMapUpdate
    }

    public void tag(String page, String tag) {
        List<String> list = tags.get(page);
        if (list == null) {
            list = new CopyOnWriteArrayList<>();
            tags.put(page, list); // expect: NonAtomicMapUpdate
        }
        list.add(tag);
    }
}
