package cases.nonatomicmapupdate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class OtherKeysAndOtherMapsAreFine {
    private final Map<String, String> drafts = new ConcurrentHashMap<>();
    private final Map<String, String> published = new ConcurrentHashMap<>();

    public void copy(String from, String to) {
        drafts.put(to, drafts.get(from));
    }

    public void publish(String page) {
        if (drafts.containsKey(page)) {
            published.put(page, "live");
        }
    }

    public String writeThenRead(String page, String text) {
        drafts.put(page, text);
        return drafts.get(page);
    }

    public Map<String, Integer> wordCounts(List<String> words) {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : words) {
            counts.put(word, counts.containsKey(word) ? counts.get(word) + 1 : 1);
        }
        return counts;
    }

    public String readOrWrite(boolean write, String page) {
        return write ? drafts.put(page, "") : drafts.get(page);
    }
}
