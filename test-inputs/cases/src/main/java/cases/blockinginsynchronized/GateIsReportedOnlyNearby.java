package cases.blockinginsynchronized;

public class GateIsReportedOnlyNearby {
    private final Directory directory = new Directory();
    private String greeting;

    public synchronized void near() throws InterruptedException {
        greeting = directory.find("greeter"); // expect: BlockingInSynchronized
    }

    public synchronized void far(String guest) throws InterruptedException {
        greeting = welcome(guest);
    }

    private String welcome(String guest) throws InterruptedException {
        return salute() + guest;
    }

    private String salute() throws InterruptedException {
        return greeter() + " says hello to ";
    }

    private String greeter() throws InterruptedException {
        return directory.find("greeter");
    }

    static class Directory {
        private boolean reloading;

        synchronized void reloading(boolean now) {
            reloading = now;
            notifyAll();
        }

        synchronized String find(String role) throws InterruptedException {
            while (reloading) {
                wait();
            }
            return role;
        }
    }
}
