package dev.threadlint.checks.program;

import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Outline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Which methods of the module mention a name. */
public final class Mentions {
  private final Program program;
  private final Map<String, List<MethodInfo>> byKey = new HashMap<>();
  private final Set<Character> indexed = new HashSet<>();
  private final Memo<String, Map<String, List<MethodInfo>>> namesakes;

  private Mentions(Program program) {
    this.program = program;
    this.namesakes = new Memo<>(this::byDeclarer);
  }

  public static Mentions of(Program program) {
    return program.analysis(Mentions.class, Mentions::new);
  }

  /** The methods that call, or refer to, any method of this name. */
  public List<MethodInfo> calling(String methodName) {
    return find("(" + methodName);
  }

  /** The methods that call, or refer to, a constructor of this class. */
  public List<MethodInfo> creating(String type) {
    return find("+" + type);
  }

  /** The methods that read or write any field of this name. */
  public List<MethodInfo> usingField(String fieldName) {
    return find("." + fieldName);
  }

  /** The methods that read or write this very field. */
  public List<MethodInfo> using(FieldInfo field) {
    return namesakes.get(field.name()).getOrDefault(field.owner().name(), List.of());
  }

  /** The users of the fields of one name, by the class that declares each. */
  private Map<String, List<MethodInfo>> byDeclarer(String fieldName) {
    Map<String, List<MethodInfo>> users = new HashMap<>();
    for (MethodInfo method : usingField(fieldName)) {
      for (Outline.FieldUse use : method.outline().fields()) {
        FieldInfo field =
            use.name().equals(fieldName) ? program.field(use.owner(), fieldName) : null;
        if (field != null) {
          add(users, field.owner().name(), method);
        }
      }
    }
    return users;
  }

  /** The methods that hold a lambda or method reference of this interface. */
  public List<MethodInfo> withLambdaOf(String type) {
    return find(">" + type);
  }

  private List<MethodInfo> find(String key) {
    if (indexed.add(key.charAt(0))) {
      index(key.charAt(0));
    }
    return byKey.getOrDefault(key, List.of());
  }

  private void index(char kind) {
    Map<String, List<MethodInfo>> byName = new HashMap<>();
    for (String name : program.moduleClasses()) {
      for (MethodInfo method : Objects.requireNonNull(program.type(name)).methods()) {
        Outline outline = method.outline();
        switch (kind) {
          case '(' -> outline.calls().forEach(call -> add(byName, call.name(), method));
          case '+' -> {
            for (MethodRef call : outline.calls()) {
              if (call.isConstructor()) {
                add(byName, call.owner(), method);
              }
            }
          }
          case '.' -> outline.fields().forEach(field -> add(byName, field.name(), method));
          default -> outline.lambdaTypes().forEach(type -> add(byName, type, method));
        }
      }
    }
    byName.forEach((name, methods) -> byKey.put(kind + name, methods));
  }

  private static void add(Map<String, List<MethodInfo>> index, String name, MethodInfo method) {
    List<MethodInfo> methods = index.computeIfAbsent(name, key -> new ArrayList<>(2));
    if (methods.isEmpty() || !methods.get(methods.size() - 1).equals(method)) {
      methods.add(method);
    }
  }
}
