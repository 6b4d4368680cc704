import static org.jooq.impl.DSL.*;

import org.jooq.*;

class Jooq {
  DSLContext sql;
  Table<org.jooq.Record> orders;
  Object kept;

  synchronized void blocking(UpdatableRecord<?> order, DAO<?, String, Long> dao) {
    sql.selectFrom(orders).where(field("a").eq(1)).fetch(); // finding: Database call
    sql.deleteFrom(orders).execute(); // finding: Database call
    sql.insertInto(orders).values(1).returning().fetchOne(); // finding: Database call
    sql.fetchCount(orders); // finding: Database call
    sql.batch("a", "b").execute(); // finding: Database call
    for (Object row : sql.selectOne()) kept = row; // finding: Database call
    sql.selectOne().stream().toList(); // finding: Database call
    sql.meta().getTables(); // finding: Database call
    order.store(); // finding: Database call
    dao.findById(1L); // finding: Database call
  }

  synchronized void safe(UpdatableRecord<?> order, Result<?> rows) {
    sql.selectFrom(orders).where(field("a").eq(1)).limit(1).getSQL();
    sql.selectOne().fetchSize(10);
    sql.selectOne().fetchAsync();
    sql.deleteFrom(orders).executeAsync();
    sql.transactionAsync(configuration -> Remote.call());
    sql.fetchFromCSV("a");
    sql.newRecord(orders);
    using(SQLDialect.POSTGRES);
    order.into(String.class);
    rows.formatJSON();
  }

  void inTransaction() {
    sql.transaction(configuration -> {
      configuration.dsl().deleteFrom(orders).execute();
      Remote.call(); // finding: inside a transaction
    });
  }
}
