package rates;

/** Stands in for a slow remote service. */
public final class Bank {
  public static int percent(String tax) {
    try {
      Thread.sleep(200);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return tax.length();
  }
}
