package cases.blockinginsynchronized;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

public class HelpersErrorTextIsFine {
    private final List<String> rooms = new ArrayList<>();

    public synchronized void add(String room, PrintWriter answer) {
        if (isValid(room, answer)) {
            rooms.add(room);
        }
    }

    private static boolean isValid(String room, PrintWriter answer) {
        if (room.contains("/")) {
            answer.println("A room's name has no slash");
            return false;
        }
        return true;
    }
}
