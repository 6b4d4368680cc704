package cases.lockordercycle;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class WrappedLockAgainstMonitor {
    public void ask(Request request) {
        request.send();
    }

    static class Conversation {
        private final Lock guard = new ReentrantLock();

        void lock() {
            guard.lock();
        }

        void unlock() {
            guard.unlock();
        }

        void end(Request last) {
            lock(); // expect-one: LockOrderCycle
            try {
                last.send();
            } finally {
                unlock();
            }
        }

        void touch() {
            lock();
            unlock();
        }
    }

    static class Request {
        private final Conversation conversation;

        Request(Conversation conversation) {
            this.conversation = conversation;
        }

        synchronized void send() { // expect-one: LockOrderCycle
            conversation.lock(); // expect-one: LockOrderCycle
            try {
                conversation.touch();
            } finally {
                conversation.unlock();
            }
        }
    }
}
