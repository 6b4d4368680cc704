package cases.lockordercycle;

import java.util.ArrayList;
import java.util.List;

public class CycleThroughListener {
    interface StockListener {
        void changed(int units);
    }

    static final class Inventory {
        private final List<StockListener> listeners = new ArrayList<>();
        private int units;

        synchronized void subscribe(StockListener listener) {
            listeners.add(listener);
        }

        synchronized void receive(int delivered) { // expect-one: LockOrderCycle
            units += delivered;
            for (StockListener listener : listeners) {
                listener.changed(units); // expect-one: LockOrderCycle
            }
        }

        synchronized int units() { // expect-one: LockOrderCycle
            return units;
        }
    }

    static final class Dashboard implements StockListener {
        private final Inventory inventory;
        private int shown;

        Dashboard(Inventory inventory) {
            this.inventory = inventory;
        }

        void open() {
            inventory.subscribe(this);
        }

        @Override
        public synchronized void changed(int units) { // expect-one: LockOrderCycle
            shown = units;
        }

        synchronized void refresh() { // expect-one: LockOrderCycle
            shown = inventory.units(); // expect-one: LockOrderCycle
        }
    }
}
