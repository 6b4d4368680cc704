package cases.threadlocalwithoutremove;

public class TemplateMethodClearsInSuperclassIsFine {
    abstract static class Job implements Runnable {
        @Override
        public final void run() {
            try {
                prepare();
                work();
            } finally {
                ActorHolder.reset();
            }
        }

        abstract void prepare();

        abstract void work();
    }

    static final class Reindex extends Job {
        @Override
        void prepare() {
            ActorHolder.bind("indexer");
        }

        @Override
        void work() {
            System.out.println("Indexing as " + ActorHolder.current());
        }
    }
}
