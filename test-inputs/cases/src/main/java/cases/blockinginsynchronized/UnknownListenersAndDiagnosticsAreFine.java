package cases.blockinginsynchronized;

import java.util.ArrayList;
import java.util.List;
import org.apache.logging.log4j.LogManager;

public class UnknownListenersAndDiagnosticsAreFine {
    private static final org.apache.logging.log4j.Logger LOG = LogManager.getLogger();
    private final List<PriceListener> listeners = new ArrayList<>();

    public synchronized void changed(String sku) {
        for (PriceListener listener : listeners) {
            try {
                listener.priceChanged(sku);
            } catch (RuntimeException e) {
                LOG.error("Listener failed for {}", sku, e);
                System.err.printf("%s failed%n", listener);
                e.printStackTrace();
            }
        }
    }

    public interface PriceListener {
        void priceChanged(String sku);
    }
}
