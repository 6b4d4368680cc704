package dev.threadlint.docs.harm;

import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.embedded.EmbeddedDatabase;
import org.springframework.jdbc.datasource.embedded.EmbeddedDatabaseBuilder;
import org.springframework.jdbc.datasource.embedded.EmbeddedDatabaseType;
import org.springframework.transaction.support.TransactionTemplate;

/** An in-memory database with the tables that the examples use. */
final class Database implements AutoCloseable {
  private final EmbeddedDatabase source =
      new EmbeddedDatabaseBuilder()
          .setType(EmbeddedDatabaseType.H2)
          .generateUniqueName(true)
          .build();
  private final JdbcTemplate jdbc = new JdbcTemplate(source);

  Database() {
    jdbc.execute("create table account (id varchar primary key, balance int check (balance >= 0))");
    jdbc.execute("create table orders (id varchar primary key, state varchar)");
  }

  JdbcTemplate jdbc() {
    return jdbc;
  }

  /** Gives an application the beans that Spring Boot would configure for a data source. */
  Application connect(Application application) {
    var transactions = new DataSourceTransactionManager(source);
    return application
        .with("jdbcTemplate", jdbc)
        .with("transactionManager", transactions)
        .with("transactionTemplate", new TransactionTemplate(transactions));
  }

  @Override
  public void close() {
    source.shutdown();
  }
}
