package cases.lockordercycle;

import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class AccountsLockedInIdOrderAreFine {
    private final long id;
    private long cents;

    public void transferTo(AccountsLockedInIdOrderAreFine payee, long amount) {
        AccountsLockedInIdOrderAreFine first = id < payee.id ? this : payee;
        AccountsLockedInIdOrderAreFine second = first == this ? payee : this;
        synchronized (first) {
            synchronized (second) {
                cents -= amount;
                payee.cents += amount;
            }
        }
    }
}
