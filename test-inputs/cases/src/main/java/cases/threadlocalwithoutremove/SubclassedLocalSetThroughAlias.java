package cases.threadlocalwithoutremove;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

public class SubclassedLocalSetThroughAlias {
    private static final ThreadLocal<Locale> LOCALE = new ThreadLocal<>() {
        @Override
        protected Locale initialValue() {
            return Locale.ROOT;
        }
    };

    public String render(Locale locale, Supplier<String> template) {
        var current = LOCALE;
        current.set(locale); // expect: ThreadLocalWithoutRemove
        return template.get();
    }

    public void renderIfChosen(Optional<Locale> chosen, Runnable template) {
        chosen.ifPresent(LOCALE::set); // expect: ThreadLocalWithoutRemove
        template.run();
    }
}
