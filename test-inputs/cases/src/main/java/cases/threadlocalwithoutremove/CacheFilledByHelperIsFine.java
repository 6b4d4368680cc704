package cases.threadlocalwithoutremove;

import java.text.Collator;

public class CacheFilledByHelperIsFine {
    private static final ThreadLocal<Collator> COLLATOR = new ThreadLocal<>();

    public static int compare(String left, String right) {
        Collator collator = COLLATOR.get();
        if (collator == null) {
            collator = useDefault();
        }
        return collator.compare(left, right);
    }

    public static void forget() {
        COLLATOR.remove();
    }

    private static Collator useDefault() {
        Collator collator = Collator.getInstance();
        COLLATOR.set(collator);
        return collator;
    }
}
