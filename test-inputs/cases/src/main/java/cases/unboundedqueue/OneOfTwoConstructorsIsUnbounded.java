package cases.unboundedqueue;

import java.util.Collection;
import java.util.concurrent.LinkedBlockingQueue;

public class OneOfTwoConstructorsIsUnbounded<T> extends LinkedBlockingQueue<T> {
    public OneOfTwoConstructorsIsUnbounded(int capacity) {
        super(capacity);
    }

    public OneOfTwoConstructorsIsUnbounded(Collection<T> recovered) {
        super(recovered); // expect: UnboundedQueue
    }
}
