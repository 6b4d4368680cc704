package shop.tenants;

import java.util.Objects;
import lombok.AccessLevel;
import lombok.NoArgsConstructor;

@NoArgsConstructor(access = AccessLevel.PRIVATE)
public final class TenantContext {
  private static final ThreadLocal<String> TENANT = new ThreadLocal<>();

  public static String current() {
    return Objects.requireNonNullElse(TENANT.get(), "default");
  }

  static void set(String tenant) {
    TENANT.set(tenant);
  }

  static void clear() {
    TENANT.remove();
  }
}
