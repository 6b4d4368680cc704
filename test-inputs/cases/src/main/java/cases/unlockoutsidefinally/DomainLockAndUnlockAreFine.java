package cases.unlockoutsidefinally;

import java.util.function.Predicate;
import lombok.Getter;

public class DomainLockAndUnlockAreFine {
    public void review(Account account, Predicate<Account> cleared) {
        account.lock();
        if (cleared.test(account)) {
            account.unlock();
        }
    }

    @Getter
    public static class Account {
        private boolean frozen;

        public void lock() {
            frozen = true;
        }

        public void unlock() {
            frozen = false;
        }
    }
}
