package cases.lockordercycle;

public class SubclassAndBaseShareOneMonitorIsFine {
    public static class Cursor {
        protected int position;

        public synchronized void advance() {
            skip(1);
        }

        public synchronized void skip(int rows) {
            position += rows;
        }
    }

    public static class BoundedCursor extends Cursor {
        @Override
        public synchronized void skip(int rows) {
            super.skip(Math.min(rows, 100 - position));
        }
    }
}
