package shop.store;

import org.springframework.jdbc.core.JdbcTemplate;

public class Orders {
  private final JdbcTemplate jdbc;

  public Orders(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  public Integer count() {
    return jdbc.queryForObject("select count(*) from orders", Integer.class);
  }
}
