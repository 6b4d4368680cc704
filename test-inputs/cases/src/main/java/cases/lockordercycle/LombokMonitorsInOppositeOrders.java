package cases.lockordercycle;

import lombok.Synchronized;

public class LombokMonitorsInOppositeOrders {
    private final Object roster = new Object();
    private final Object payroll = new Object();
    private int staff;
    private long wages;

    @Synchronized("roster") // expect-one: LockOrderCycle
    public void hire(long wage) { // expect-one: LockOrderCycle
        staff++;
        synchronized (payroll) { // expect-one: LockOrderCycle
            wages += wage;
        }
    }

    @Synchronized("payroll") // expect-one: LockOrderCycle
    public long averageWage() { // expect-one: LockOrderCycle
        synchronized (roster) { // expect-one: LockOrderCycle
            return wages / staff;
        }
    }
}
