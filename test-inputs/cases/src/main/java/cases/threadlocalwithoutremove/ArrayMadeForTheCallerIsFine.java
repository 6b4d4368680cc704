package cases.threadlocalwithoutremove;

public class ArrayMadeForTheCallerIsFine {
    private static final ThreadLocal<int[]> SEED = new ThreadLocal<>();

    public void shuffle(int[] given, Runnable deal) {
        reseed(SEED.get(), deal);
    }

    void reseed(int[] seed, Runnable deal) {
        if (seed == null) {
            SEED.set(new int[1]);
        }
        deal.run();
    }
}
