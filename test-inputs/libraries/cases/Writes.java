import com.baomidou.mybatisplus.extension.toolkit.Db;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.springframework.transaction.annotation.Transactional;

/** Only a lock around a write is released too early. */
class Writes {
  final ReentrantLock lock = new ReentrantLock();
  org.jooq.DSLContext sql;
  org.jooq.Table<org.jooq.Record> table;
  org.jooq.UpdatableRecord<?> row;
  org.jdbi.v3.core.Handle handle;
  Jdbi3.Orders dao;
  org.hibernate.Session session;
  org.hibernate.StatelessSession stateless;
  Hibernate7.Orders jakarta;
  com.baomidou.mybatisplus.spring.service.IService<String> service;
  org.springframework.data.mongodb.core.MongoTemplate mongo;
  Micronaut.Orders micronaut;
  Quarkus.Orders panache;
  Object kept;

  @Transactional public void write1() { lock.lock(); try { sql.deleteFrom(table).execute(); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write2() { lock.lock(); try { sql.insertInto(table).values(1).returning().fetchOne(); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write3() { lock.lock(); try { row.store(); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write4() { lock.lock(); try { handle.createUpdate("a").execute(); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write5() { lock.lock(); try { dao.clear(); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write6() { lock.lock(); try { stateless.insertMultiple(List.of(1)); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write7() { lock.lock(); try { session.createMutationQuery("a").executeUpdate(); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write8() { lock.lock(); try { jakarta.save("a"); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write9() { lock.lock(); try { service.saveOrUpdate("a"); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write10() { lock.lock(); try { Db.save("a"); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write11() { lock.lock(); try { mongo.update(String.class).apply(null).first(); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write12() { lock.lock(); try { micronaut.deleteById(1L); } finally { lock.unlock(); } } // finding: commit
  @Transactional public void write13() { lock.lock(); try { panache.persist(new Quarkus.Order()); } finally { lock.unlock(); } } // finding: commit

  @Transactional public void read1() { lock.lock(); try { kept = sql.selectFrom(table).fetch(); } finally { lock.unlock(); } }
  @Transactional public void read2() { lock.lock(); try { kept = handle.createQuery("a").mapTo(int.class).one(); } finally { lock.unlock(); } }
  @Transactional public void read3() { lock.lock(); try { kept = dao.one(); } finally { lock.unlock(); } }
  @Transactional public void read4() { lock.lock(); try { kept = stateless.get(String.class, 1); } finally { lock.unlock(); } }
  @Transactional public void read5() { lock.lock(); try { kept = jakarta.byName("a"); } finally { lock.unlock(); } }
  @Transactional public void read6() { lock.lock(); try { kept = service.getById(1); } finally { lock.unlock(); } }
  @Transactional public void read7() { lock.lock(); try { kept = mongo.query(String.class).all(); } finally { lock.unlock(); } }
  @Transactional public void read8() { lock.lock(); try { kept = micronaut.findByName("a"); } finally { lock.unlock(); } }
  @Transactional public void read9() { lock.lock(); try { kept = panache.listAll(); } finally { lock.unlock(); } }
}
