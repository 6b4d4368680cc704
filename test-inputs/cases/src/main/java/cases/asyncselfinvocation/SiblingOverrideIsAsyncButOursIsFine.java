package cases.asyncselfinvocation;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

public class SiblingOverrideIsAsyncButOursIsFine {
    @Slf4j
    public static class Exporter {
        public void export(String table) {
            log.info("Exporting {}", table);
        }
    }

    @Service
    public static class BackgroundExporter extends Exporter {
        @Async
        @Override
        public void export(String table) {
            super.export(table);
        }
    }

    @Service
    public static class InlineExporter extends Exporter {
        public void exportOrders() {
            export("orders");
        }
    }
}
