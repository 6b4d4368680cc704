import com.mongodb.client.*;
import com.mongodb.client.gridfs.GridFSBucket;
import com.mongodb.client.model.Filters;
import java.util.ArrayList;
import org.bson.Document;
import org.springframework.data.mongodb.core.MongoTemplate;
import org.springframework.data.mongodb.core.query.*;

class MongoDb {
  MongoClient client;
  MongoCollection<Document> orders;
  MongoTemplate template;
  Object kept;

  synchronized void blocking(GridFSBucket files, Query query) {
    orders.insertOne(new Document()); // finding: Database call
    orders.find().limit(1).first(); // finding: Database call
    for (Document each : orders.find()) kept = each; // finding: Database call
    client.listDatabaseNames().into(new ArrayList<>()); // finding: Database call
    files.uploadFromStream("a", null); // finding: Database call
    template.query(String.class).matching(query).all(); // finding: Database call
    template.update(String.class).apply(new Update()).first(); // finding: Database call
    template.remove(String.class).all(); // finding: Database call
    template.indexOps("a").getIndexInfo(); // finding: Database call
  }

  synchronized void safe(Query query) {
    MongoClients.create("mongodb://db");
    client.getDatabase("a").getCollection("b").withDocumentClass(String.class);
    orders.find(Filters.eq("a", 1)).limit(1).map(Document::toJson);
    client.listDatabaseNames();
    template.query(String.class).matching(query);
    template.update(String.class).apply(new Update());
    template.aggregateAndReturn(String.class);
    template.getCollection("a");
    template.getConverter();
  }

  void inTransaction(ClientSession session) {
    session.withTransaction(() -> {
      orders.insertOne(session, new Document());
      return Remote.call(); // finding: inside a transaction
    });
  }
}
