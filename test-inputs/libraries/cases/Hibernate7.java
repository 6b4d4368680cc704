import jakarta.data.repository.*;
import java.util.List;
import org.hibernate.*;

class Hibernate7 {
  @Repository
  interface Orders extends CrudRepository<String, Long> {
    @Find String byName(String name);
  }

  SessionFactory factory;
  Session session;
  StatelessSession stateless;
  Orders orders;

  synchronized void blocking(List<String> lazy) {
    session.findMultiple(String.class, List.of(1)); // finding: Database call
    session.createSelectionQuery("from A", String.class).getResultCount(); // finding: Database call
    session.runWithConnection(connection -> {}); // finding: Database call
    stateless.insertMultiple(List.of(1)); // finding: Database call
    factory.inTransaction(each -> {}); // finding: Database call
    factory.fromSession(each -> each.find(String.class, 1)); // finding: Database call
    factory.getSchemaManager().truncateMappedObjects(); // finding: Database call
    Hibernate.size(lazy); // finding: Database call
    orders.byName("a"); // finding: Database call
    orders.save("a"); // finding: Database call
  }

  synchronized void safe() {
    session.getReference(String.class, 1);
    session.createSelectionQuery("from A", String.class).setMaxResults(1);
    session.getCriteriaBuilder();
    stateless.getIdentifier("a");
    factory.openStatelessSession();
    factory.inSession(each -> each.clear());
    Hibernate.isInitialized("a");
  }

  void inTransaction() {
    factory.inStatelessTransaction(each -> Remote.call()); // finding: inside a transaction
    factory.callInTransaction(each -> Remote.call()); // finding: inside a transaction
    factory.inSession(each -> Remote.call());
  }
}
