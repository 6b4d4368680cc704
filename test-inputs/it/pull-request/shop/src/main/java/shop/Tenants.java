package shop;

class Tenants {
  private static final ThreadLocal<String> TENANT = new ThreadLocal<>();

  void serve(String tenant, Runnable work) {
    TENANT.set(tenant);
    try {
      work.run();
    } finally {
      TENANT.remove();
    }
  }
}
