package cases.threadlocalwithoutremove;

import static org.slf4j.MDC.put;

import org.slf4j.MDC;

public class FinallyRemovesAnotherKey {
    private static final String ORDER = "order";
    private static final String CUSTOMER = "customer";

    public void handle(String order, String customer, Runnable work) {
        put(CUSTOMER, customer); // expect: ThreadLocalWithoutRemove
        put(ORDER, order);
        try {
            work.run();
        } finally {
            MDC.remove("order");
        }
    }
}
