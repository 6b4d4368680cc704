package cases.lockordercycle;

public class OneMonitorUnderTwoNamesIsFine {
    interface Routes {
        void add(String route);

        boolean has(String route);
    }

    static class RouteTable implements Routes {
        private Depot depot;

        @Override
        public synchronized void add(String route) {
            depot.serves(route);
        }

        @Override
        public synchronized boolean has(String route) {
            return route.isEmpty();
        }
    }

    static class Depot {
        private Routes routes;

        boolean serves(String route) {
            synchronized (routes) {
                return routes.has(route);
            }
        }
    }
}
