package cases.nonatomicmapupdate;

import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class MemoOfParsedOrReflectedValueIsFine {
    private final Map<String, Long> numbers = new ConcurrentHashMap<>();
    private final Map<Class<?>, Method> closers = new ConcurrentHashMap<>();
    private final Map<String, Address> replyAddresses = new ConcurrentHashMap<>();

    public long number(String text) {
        Long known = numbers.get(text);
        if (known != null) {
            return known;
        }
        long parsed = Long.parseLong(text);
        numbers.put(text, parsed);
        return parsed;
    }

    public Method closer(Class<?> type) throws NoSuchMethodException {
        Method closer = closers.get(type);
        if (closer == null) {
            closer = type.getMethod("close");
            closers.put(type, closer);
        }
        return closer;
    }

    public Address replyAddress(String queue) {
        Address address = replyAddresses.get(queue);
        if (address == null) {
            address = new Address("replies", queue);
            replyAddresses.put(queue, address);
        }
        return address;
    }

    public record Address(String exchange, String queue) {}
}
