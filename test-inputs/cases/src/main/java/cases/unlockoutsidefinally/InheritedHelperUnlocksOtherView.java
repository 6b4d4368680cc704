package cases.unlockoutsidefinally;

import java.util.ArrayList;
import java.util.List;

public class InheritedHelperUnlocksOtherView extends GuardedState {
    private final List<String> members = new ArrayList<>();

    public void join(String member) {
        write.lock(); // expect: UnlockOutsideFinally
        try {
            members.add(member);
        } finally {
            doneReading();
        }
    }
}
