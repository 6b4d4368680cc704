import org.jdbi.v3.core.*;
import org.jdbi.v3.sqlobject.statement.*;

class Jdbi3 {
  interface Orders {
    @SqlQuery("select 1") int one();
    @SqlUpdate("delete") void clear();
    default String name() { return "orders"; }
  }

  Jdbi jdbi;
  Handle handle;
  Orders orders;

  synchronized void blocking() {
    jdbi.open(); // finding: Database call
    jdbi.withExtension(Orders.class, Orders::one); // finding: Database call
    handle.createQuery("select 1").mapTo(int.class).list(); // finding: Database call
    handle.createUpdate("delete").bind("a", 1).execute(); // finding: Database call
    handle.prepareBatch("insert").add(1).execute(); // finding: Database call
    handle.begin(); // finding: Database call
    orders.clear(); // finding: Database call
  }

  synchronized void safe() {
    Jdbi.create("jdbc:h2:mem:").onDemand(Orders.class);
    handle.createQuery("select 1").bind("a", 1).mapTo(int.class).map(each -> each + 1);
    handle.prepareBatch("insert").bind("a", 1).add();
    handle.attach(Orders.class);
    handle.isInTransaction();
    orders.name();
  }

  void inTransaction() {
    jdbi.useTransaction(each -> Remote.call()); // finding: inside a transaction
    jdbi.useHandle(each -> Remote.call());
  }
}
