package cases.blockinginsynchronized;

public class GateIsReportedOnlyNearby {
    private final Greeter greeter = new Greeter();
    private String greeting;

    public synchronized void near() throws InterruptedException {
        greeting = greeter.name(); // expect: BlockingInSynchronized
    }

    public synchronized void far(Lobby lobby, String guest) throws InterruptedException {
        greeting = lobby.welcome(guest);
    }
}

class Lobby {
    private final Greeter greeter = new Greeter();

    String welcome(String guest) throws InterruptedException {
        return greeter.name() + " says hello to " + guest;
    }
}

class Greeter {
    private boolean reloading;

    synchronized void reloading(boolean now) {
        reloading = now;
        notifyAll();
    }

    String name() throws InterruptedException {
        return find("greeter");
    }

    private synchronized String find(String role) throws InterruptedException {
        while (reloading) {
            wait();
        }
        return role;
    }
}
