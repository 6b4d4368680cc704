package dev.threadlint.checks.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private final boolean records;
  private int searches;

  /** With {@code records} false nothing is kept, for a run that no later one builds on. */
  public Reads(boolean records) {
    this.records = records;
  }

  /** What one result was read from: subjects, and other results. Keep it beside the result. */
  public static final class Reader extends Unique {
    private static final Reader[] NOTHING = {};

    private Reader[] read = NOTHING;
    private int count;
    private int latestSearch;
    private @Nullable String subject;
    private @Nullable Reader latestUser;
  }

  /** Puts the reads that follow down to a result. Returns the earlier one, for {@link #resume}. */
  public Reader begin(Reader result) {
    Reader earlier = current;
    current = records ? result : nobody;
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
      if (current.count == current.read.length) {
        current.read = Arrays.copyOf(current.read, 2 * current.count + 4);
      }
      current.read[current.count++] = result;
    }
  }

  /** Notes that the current result depends on a subject. */
  public void note(char kind, String name) {
    if (!current.equals(nobody)) {
      use(subject(kind, name));
    }
  }

  /** A subject, to {@link #use} many times. The JDK is the same in every run. */
  public Reader subject(char kind, String name) {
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
    return leaf;
  }

  /** The subjects behind a result; null if it rests on more than {@code limit} others. */
  public @Nullable List<String> subjectsOf(Reader result, int limit) {
    int search = ++searches;
    List<String> found = new ArrayList<>();
    List<Reader> seen = new ArrayList<>(List.of(result));
    for (int next = 0; next < seen.size(); next++) {
      if (seen.size() > limit) {
        return null;
      }
      Reader user = seen.get(next);
      for (int i = 0; i < user.count; i++) {
        Reader read = user.read[i];
        if (read.latestSearch != search) {
          read.latestSearch = search;
          seen.add(read);
          if (read.subject != null) {
            found.add(read.subject);
          }
        }
      }
    }
    return found;
  }
}
