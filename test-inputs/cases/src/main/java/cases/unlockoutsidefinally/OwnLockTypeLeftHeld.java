package cases.unlockoutsidefinally;

public class OwnLockTypeLeftHeld {
    private final JobLease lease = new JobLease();

    public void compact(Runnable compaction) {
        if (!lease.tryLock()) { // expect: UnlockOutsideFinally
            return;
        }
        compaction.run();
        lease.unlock();
    }
}
