package cases.nonatomicmapupdate;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import lombok.Data;

public class EarlyReturnThenPut {
    private static final Map<String, String> CLAIMS = Maps.newConcurrentMap();
    private final Map<String, String> owners;

    public EarlyReturnThenPut() {
        this.owners = new ConcurrentHashMap<>();
    }

    public static boolean claim(Booking booking) {
        if (CLAIMS.containsKey(booking.getSeat())) {
            return false;
        }
        CLAIMS.put(booking.getSeat(), booking.getGuest()); // expect: NonAtomicMapUpdate
        return true;
    }

    public void adopt(List<String> rooms, String owner) {
        var map = owners;
        rooms.forEach(room -> {
            if (map.get(room) == null) {
                map.put(room, owner); // expect-thorough: NonAtomicMapUpdate
            }
        });
    }

    @Data
    public static class Booking {
        private final String seat;
        private final String guest;
    }
}
