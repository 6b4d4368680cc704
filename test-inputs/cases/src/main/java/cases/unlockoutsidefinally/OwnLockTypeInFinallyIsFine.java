package cases.unlockoutsidefinally;

public class OwnLockTypeInFinallyIsFine {
    private final JobLease lease = new JobLease();

    public void compact(Runnable compaction) {
        if (lease.tryLock()) {
            try {
                compaction.run();
            } finally {
                lease.unlock();
            }
        }
    }
}
