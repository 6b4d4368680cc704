package cases.nonatomicmapupdate;

import com.google.common.cache.LoadingCache;
import jakarta.transaction.Transaction;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;

public class RacesThatLoseNothingAreFine {
    private final Map<String, String> states = new ConcurrentHashMap<>();
    private final Map<String, String> hotPrices = new ConcurrentHashMap<>();
    private final Map<Class<?>, Method[]> methods = new ConcurrentHashMap<>();
    private final Map<Transaction, List<String>> undoLogs = new ConcurrentHashMap<>();
    private final Map<String, Object> codecs = new ConcurrentHashMap<>();
    private final Map<Integer, String> shelfCodes = new ConcurrentHashMap<>();
    private LoadingCache<String, String> prices;

    public void report(String node, String state) {
        if (!state.equals(states.get(node))) {
            states.put(node, state);
        }
    }

    public String price(String sku) throws ExecutionException {
        String price = hotPrices.get(sku);
        if (price == null) {
            price = prices.get(sku);
            hotPrices.put(sku, price);
        }
        return price;
    }

    public Method[] methodsOf(Class<?> type) {
        if (!methods.containsKey(type)) {
            methods.put(type, type.getMethods());
        }
        return methods.get(type);
    }

    public void log(Transaction transaction, String change) {
        if (!undoLogs.containsKey(transaction)) {
            undoLogs.put(transaction, new ArrayList<>());
        }
        undoLogs.get(transaction).add(change);
    }

    public Object codec(String name) throws ReflectiveOperationException {
        Object codec = codecs.get(name);
        if (codec == null) {
            codec = Class.forName(name).getConstructor().newInstance();
            codecs.put(name, codec);
        }
        return codec;
    }

    public String shelfCode(int shelf) {
        String code = shelfCodes.get(shelf);
        if (code == null) {
            code = spell(shelf);
            shelfCodes.put(shelf, code);
        }
        return code;
    }

    private static String spell(int shelf) {
        return new StringBuilder("S-").append(shelf).toString();
    }
}
