package cases.unlockbeforecommit;

import jakarta.persistence.Entity;
import lombok.RequiredArgsConstructor;
import org.springframework.data.repository.CrudRepository;
import org.springframework.transaction.annotation.Transactional;

@RequiredArgsConstructor
@Transactional
public class LoadedEntityChangesUnderMonitor {
    @Entity
    public static class Shelf {
        private long units;

        public void take(long count) {
            units -= count;
        }
    }

    public interface Shelves extends CrudRepository<Shelf, Long> {
    }

    private final Shelves shelves;

    public synchronized void take(long id) { // expect: UnlockBeforeCommit
        Shelf shelf = shelves.findById(id).orElseThrow();
        shelf.take(1);
    }

    public synchronized Shelf draft() {
        Shelf shelf = new Shelf();
        shelf.take(1);
        return shelf;
    }
}
