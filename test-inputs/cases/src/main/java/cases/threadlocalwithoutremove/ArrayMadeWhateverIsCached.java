package cases.threadlocalwithoutremove;

public class ArrayMadeWhateverIsCached {
    private static final ThreadLocal<int[]> SEED = new ThreadLocal<>();

    public void shuffle(int[] given, Runnable deal) {
        reseed(given, deal);
    }

    void reseed(int[] seed, Runnable deal) {
        if (seed == null) {
            SEED.set(new int[1]); // note: ThreadLocalWithoutRemove
        }
        deal.run();
    }
}
