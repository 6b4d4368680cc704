package cases.doublecheckedlocking;

import java.util.HashMap;
import java.util.Map;

public class SafeLazyTablesAreFine {
    private volatile Map<String, Long> prices;
    private Map<String, Long> taxes;
    private Map<String, Long> rates;
    private String label;
    private Integer size;
    private boolean announced;

    public Map<String, Long> prices() {
        if (prices == null) {
            synchronized (this) {
                if (prices == null) {
                    prices = new HashMap<>();
                }
            }
        }
        return prices;
    }

    public synchronized Map<String, Long> taxes() {
        if (taxes == null) {
            taxes = new HashMap<>();
        }
        return taxes;
    }

    public void dropRates() {
        if (rates != null) {
            synchronized (this) {
                if (rates != null) {
                    rates = null;
                }
            }
        }
    }

    public String label() {
        if (label == null) {
            synchronized (this) {
                if (label == null) {
                    label = "tables of " + hashCode();
                }
            }
        }
        return label;
    }

    public Integer size() {
        if (size == null) {
            synchronized (this) {
                if (size == null) {
                    size = prices().size();
                }
            }
        }
        return size;
    }

    public void announce() {
        if (!announced) {
            synchronized (this) {
                if (!announced) {
                    announced = true;
                    System.out.println("ready");
                }
            }
        }
    }
}
