package cases.unmanagedthread;

import java.util.List;

public class ThreadsOutsideBeansAreFine {
    public static void main(String[] arguments) {
        new Thread(() -> System.out.println("Importing " + List.of(arguments))).start();
    }

    public static class Spinner {
        public void show(Runnable animation) {
            new Thread(animation, "spinner").start();
        }
    }
}
