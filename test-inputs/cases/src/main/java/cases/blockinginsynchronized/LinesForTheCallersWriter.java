package cases.blockinginsynchronized;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

public class LinesForTheCallersWriter {
    private final List<String> bookings = new ArrayList<>();

    public synchronized void cancel(String booking, PrintWriter answer) {
        answer.println(bookings.remove(booking) ? "Cancelled" : "No such booking"); // expect: BlockingInSynchronized
    }

    public synchronized void export(PrintWriter download) {
        for (String booking : bookings) {
            download.println(booking); // expect: BlockingInSynchronized
        }
    }
}
