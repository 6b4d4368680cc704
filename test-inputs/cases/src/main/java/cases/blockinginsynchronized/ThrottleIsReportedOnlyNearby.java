package cases.blockinginsynchronized;

public class ThrottleIsReportedOnlyNearby {
    public synchronized long near(Tickets tickets) throws InterruptedException {
        return tickets.next(); // expect: BlockingInSynchronized
    }

    public synchronized String far(TicketLabels labels) throws InterruptedException {
        return labels.next();
    }
}

class TicketLabels {
    private final Tickets tickets = new Tickets();

    String next() throws InterruptedException {
        return "T" + tickets.next();
    }
}

class Tickets {
    private long last;
    private int burst;
    private boolean paced;

    long next() throws InterruptedException {
        long now = System.currentTimeMillis();
        if (now == last && ++burst > 10_000 && paced) {
            Thread.sleep(1);
        }
        last = now;
        return now * 10_000 + burst;
    }
}
