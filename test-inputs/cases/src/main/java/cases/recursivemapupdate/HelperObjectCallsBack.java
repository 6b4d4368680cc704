package cases.recursivemapupdate;

import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

public class HelperObjectCallsBack {
    private final ConcurrentMap<String, String> resolved = new ConcurrentHashMap<>();

    public String resolve(String name) {
        return resolved.computeIfAbsent(name, key -> new Parser(this).parse(key)); // expect: RecursiveMapUpdate
    }

    public String alias(String name) {
        return resolved.computeIfAbsent(name, key -> new Aliases().record(key)); // expect: RecursiveMapUpdate
    }

    private static final class Parser {
        private final HelperObjectCallsBack owner;

        Parser(HelperObjectCallsBack owner) {
            this.owner = owner;
        }

        String parse(String text) {
            return text.startsWith("$") ? owner.resolve(text.substring(1)) : text;
        }
    }

    private final class Aliases {
        String record(String name) {
            resolved.put("@" + name, name);
            return name;
        }
    }
}
