package dev.threadlint.checks.facts;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Records which facts were read to work out which others, so that a later run can tell what an edit
 * affects. A subject is a kind, such as {@link #CODE}, followed by a name.
 */
public final class Reads {
  /** All of a class, and whatever was worked out about its methods. */
  public static final char CODE = 'c';

  /** The declarations of a class and its supertypes. */
  public static final char API = 'a';

  /** Which classes and lambdas implement a type. */
  public static final char SUBTYPES = 's';

  /** Which methods of the module mention a method or field name. */
  public static final char USERS = 'u';

  /** All the classes of the module. */
  public static final char MODULE = 'm';

  /** The findings of the source file that holds a class. */
  public static final char FINDINGS = 'f';

  private final Map<Character, Map<String, Reader>> readers = new HashMap<>();
  private final Reader nobody = new Reader();
  private Reader current = nobody;

  /** What was read for one subject. */
  public static final class Reader {
    private final Map<Character, Set<String>> names = new HashMap<>();
    private final Set<String> code = new HashSet<>();
    private final Set<String> api = new HashSet<>();

    Reader() {
      names.put(CODE, code);
      names.put(API, api);
    }

    Set<String> subjects() {
      Set<String> subjects = new HashSet<>();
      names.forEach((kind, read) -> read.forEach(name -> subjects.add(kind + name)));
      return subjects;
    }

    Set<String> of(char kind) {
      return kind == API
          ? api
          : kind == CODE ? code : names.computeIfAbsent(kind, key -> new HashSet<>());
    }
  }

  /** Puts the reads that follow down to a subject. Returns the earlier one, for {@link #resume}. */
  public Reader begin(char kind, String name) {
    Reader earlier = current;
    current =
        readers
            .computeIfAbsent(kind, key -> new HashMap<>())
            .computeIfAbsent(name, key -> new Reader());
    return earlier;
  }

  /** Stops recording, for work whose result is recorded as a subject of its own. */
  public Reader pause() {
    Reader earlier = current;
    current = nobody;
    return earlier;
  }

  /** Goes back to the subject that {@link #begin} returned. */
  public void resume(Reader earlier) {
    current = earlier;
  }

  /** Notes that the current subject depends on another. */
  public void note(char kind, String name) {
    if (!current.equals(nobody)) {
      current.of(kind).add(name);
    }
  }

  /** For each subject, those that it depends on. */
  public Map<String, Set<String>> graph() {
    Map<String, Set<String>> graph = new HashMap<>();
    readers.forEach(
        (kind, named) ->
            named.forEach((name, reader) -> graph.put(kind + name, reader.subjects())));
    return graph;
  }
}
