package cases.unboundedexecutor;

final class Sizing {
    static final int ELASTIC = Integer.MAX_VALUE;
    static final int WORKERS = 12;
    static final int HAND_OFF = 0;

    private Sizing() {
    }
}
