package cases.threadlocalwithoutremove;

import java.util.function.BiConsumer;

public class WorkThatReadsTheValueCanFail {
    private static final ThreadLocal<String> BRANCH = new ThreadLocal<>();

    public void book(String branch, String entry, BiConsumer<String, String> ledger) {
        BRANCH.set(branch); // expect: ThreadLocalWithoutRemove
        write(entry, ledger);
        BRANCH.remove();
    }

    private static void write(String entry, BiConsumer<String, String> ledger) {
        ledger.accept(BRANCH.get(), entry);
    }
}
