package cases.asyncselfinvocation;

import java.nio.charset.StandardCharsets;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

public class GenericOverrideTwoLevelsDown {
    public abstract static class Handler<T> {
        @Async
        public abstract void handle(T event);
    }

    public abstract static class TextHandler extends Handler<String> {
    }

    @Slf4j
    @Service
    public static class SmsHandler extends TextHandler {
        public void received(byte[] payload) {
            handle(new String(payload, StandardCharsets.UTF_8)); // expect: AsyncSelfInvocation
        }

        @Override
        public void handle(String text) {
            log.info("SMS {}", text);
        }
    }
}
