package cases.blockinginsynchronized;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

public class HarmlessMethodsWithBlockingNamesAreFine {
    private final Outbox outbox = new Outbox();

    public synchronized String queue(Optional<String> subject, Supplier<String> body, List<String> recipients) {
        outbox.send(subject.get() + body.get());
        outbox.sleep();
        return String.join(",", recipients);
    }

    static final class Outbox {
        private final List<String> drafts = new ArrayList<>();
        private boolean dormant;

        void send(String draft) {
            drafts.add(draft);
        }

        void send(String draft, Socket server) throws IOException {
            server.getOutputStream().write(draft.getBytes(StandardCharsets.UTF_8));
        }

        void sleep() {
            dormant = true;
        }
    }
}
