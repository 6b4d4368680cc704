package cases.lockordercycle;

import java.util.ArrayList;
import java.util.List;

public class CycleBesideNullObjects {
    interface Span {
        int size();
    }

    static class Blank implements Span {
        @Override
        public int size() {
            return 0;
        }
    }

    static class Sampled implements Span {
        private final List<String> notes = new ArrayList<>();

        @Override
        public int size() {
            return 1;
        }
    }

    static class Recorded implements Span {
        private final Exporter exporter = new Exporter();
        private int size;

        @Override
        public synchronized int size() {
            return size;
        }

        synchronized void end() {
            size++;
            exporter.count();
        }
    }

    static class Exporter {
        private int total;

        synchronized void export(Span span) { // note: LockOrderCycle
            total += span.size();
        }

        synchronized void count() {
            total++;
        }
    }
}
