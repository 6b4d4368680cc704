package shop;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.springframework.core.env.Environment;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import rates.Bank;

@RestController
class Prices {
  private final Environment settings;
  private int duty;

  Prices(Environment settings) {
    this.settings = settings;
  }

  @GetMapping("/price")
  public int price() {
    return 100 + Taxes.VAT + duty();
  }

  synchronized int duty() {
    return duty;
  }

  @PostMapping("/duty")
  public void refresh() {
    synchronized (this) { duty = Bank.percent("duty"); }
  }

  /** The load test has no database, and leaves this out. */
  @PostMapping("/reset")
  public int reset() throws SQLException {
    try (Connection database = DriverManager.getConnection(settings.getProperty("shop.database"));
        PreparedStatement update = database.prepareStatement("update prices set cents = 100")) {
      return update.executeUpdate();
    }
  }
}
