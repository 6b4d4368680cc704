package dev.threadlint.checks.facts;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Records what each result was read from, so that a later run can tell what an edit affects. A
 * subject is a kind, such as {@link #CODE}, followed by a name.
 */
public final class Reads {
  /** All of a class file. */
  public static final char CODE = 'c';

  /** The declarations of a class and its supertypes. */
  public static final char API = 'a';

  /** Which classes implement a type. */
  public static final char SUBTYPES = 's';

  /** Which methods of the module mention a method or field name. */
  public static final char USERS = 'u';

  /** All the classes of the module. */
  public static final char MODULE = 'm';

  private final Map<String, Reader> api = new HashMap<>();
  private final Map<String, Reader> code = new HashMap<>();
  private final Map<Character, Map<String, Reader>> others = new HashMap<>();
  private final Reader nobody = new Reader();
  private Reader current = nobody;

  /** What one result was read from: subjects, and other results. Keep it beside the result. */
  public static final class Reader {
    private final List<Reader> read = new ArrayList<>(0);
    private @Nullable String subject;
    private @Nullable Reader latestUser;
  }

  /** Puts the reads that follow down to a result. Returns the earlier one, for {@link #resume}. */
  public Reader begin(Reader result) {
    Reader earlier = current;
    current = result;
    return earlier;
  }

  /** Stops recording, for work whose result is recorded as a subject of its own. */
  public Reader pause() {
    return begin(nobody);
  }

  /** Goes back to the result that {@link #begin} returned. */
  public void resume(Reader earlier) {
    current = earlier;
  }

  /** Notes that the current result depends on another. */
  public void use(Reader result) {
    if (!current.equals(nobody) && !current.equals(result.latestUser)) {
      result.latestUser = current;
      current.read.add(result);
    }
  }

  /** Notes that the current result depends on a subject. The JDK is the same in every run. */
  public void note(char kind, String name) {
    if (!current.equals(nobody)) {
      Map<String, Reader> named =
          kind == API
              ? api
              : kind == CODE ? code : others.computeIfAbsent(kind, key -> new HashMap<>());
      Reader leaf = named.get(name);
      if (leaf == null) {
        leaf = new Reader();
        leaf.subject = kind == SUBTYPES || !name.startsWith("java/") ? kind + name : null;
        named.put(name, leaf);
      }
      use(leaf);
    }
  }

  /** The subjects behind a result; null if it rests on more than {@code limit} others. */
  public static @Nullable List<String> subjectsOf(Reader result, int limit) {
    List<String> found = new ArrayList<>();
    Set<Reader> seen = new HashSet<>();
    Deque<Reader> open = new ArrayDeque<>(List.of(result));
    while (!open.isEmpty() && seen.size() <= limit) {
      for (Reader read : open.pop().read) {
        if (seen.add(read)) {
          open.push(read);
          Optional.ofNullable(read.subject).ifPresent(found::add);
        }
      }
    }
    return open.isEmpty() ? found : null;
  }
}
