package cases.lockordercycle;

import java.util.HashSet;
import java.util.Set;
import lombok.RequiredArgsConstructor;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Service;

public class ServicesCallEachOtherUnderMonitors {
    @Service
    public static class Sessions {
        @Lazy @Autowired private Rooms rooms;
        private final Set<String> online = new HashSet<>();

        public synchronized void disconnect(String user) { // expect-one: LockOrderCycle
            online.remove(user);
            rooms.leaveAll(user); // expect-one: LockOrderCycle
        }

        public synchronized boolean isOnline(String user) { // expect-one: LockOrderCycle
            return online.contains(user);
        }
    }

    @Service
    @RequiredArgsConstructor
    public static class Rooms {
        private final Sessions sessions;
        private final Set<String> members = new HashSet<>();

        public synchronized void join(String user) { // expect-one: LockOrderCycle
            if (sessions.isOnline(user)) { // expect-one: LockOrderCycle
                members.add(user);
            }
        }

        public synchronized void leaveAll(String user) { // expect-one: LockOrderCycle
            members.remove(user);
        }
    }
}
