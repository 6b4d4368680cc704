package cases.threadlocalwithoutremove;

import java.util.concurrent.Callable;

public class RestoreOrRemoveIsFine {
    public <T> T as(String actor, Callable<T> work) throws Exception {
        String outer = ActorHolder.current();
        ActorHolder.bind(actor);
        try {
            return work.call();
        } finally {
            if (outer == null) {
                ActorHolder.reset();
            } else {
                ActorHolder.bind(outer);
            }
        }
    }
}
