package cases.lockordercycle;

public class ThreeLocksInARing {
    private final Object kitchen = new Object();
    private final Object counter = new Object();
    private final Object courier = new Object();

    public void plate(Runnable step) {
        synchronized (kitchen) { // expect-one: LockOrderCycle
            synchronized (counter) { // expect-one: LockOrderCycle
                step.run();
            }
        }
    }

    public void handOver(Runnable step) {
        synchronized (counter) { // expect-one: LockOrderCycle
            synchronized (courier) { // expect-one: LockOrderCycle
                step.run();
            }
        }
    }

    public void sendBack(Runnable step) {
        synchronized (courier) { // expect-one: LockOrderCycle
            synchronized (kitchen) { // expect-one: LockOrderCycle
                step.run();
            }
        }
    }
}
