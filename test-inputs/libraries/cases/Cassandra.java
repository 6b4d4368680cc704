import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.*;
import org.springframework.data.cassandra.core.CassandraTemplate;

class Cassandra {
  CqlSession session;
  CassandraTemplate template;
  Object kept;

  synchronized void blocking(PreparedStatement prepared, ResultSet rows) {
    session.execute("select 1"); // finding: Database call
    session.execute(prepared.bind(1)); // finding: Database call
    session.prepare("select 1"); // finding: Database call
    for (Row row : rows) kept = row; // finding: Database call
    CqlSession.builder().withKeyspace("k").build(); // finding: Database call
    template.selectOneById(1, String.class); // finding: Database call
    template.query(String.class).all(); // finding: Database call
  }

  synchronized void safe(PreparedStatement prepared, AsyncResultSet page, Row row) {
    session.executeAsync("select 1");
    session.prepareAsync("select 1");
    session.getMetadata().getKeyspaces();
    session.closeAsync();
    CqlSession.builder().buildAsync();
    prepared.bind(1).setPageSize(10);
    SimpleStatement.newInstance("select 1");
    for (Row each : page.currentPage()) kept = each;
    row.getString("a");
    template.update(String.class);
    template.batchOps().insert("x");
  }
}
