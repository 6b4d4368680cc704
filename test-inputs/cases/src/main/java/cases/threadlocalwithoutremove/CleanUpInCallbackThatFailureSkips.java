package cases.threadlocalwithoutremove;

public class CleanUpInCallbackThatFailureSkips {
    public void consume(String actor, Runnable delivery) {
        ActorHolder.bind(actor); // note: ThreadLocalWithoutRemove
        deliver(delivery, ActorHolder::reset);
    }

    private void deliver(Runnable delivery, Runnable onSuccess) {
        delivery.run();
        onSuccess.run();
    }
}
