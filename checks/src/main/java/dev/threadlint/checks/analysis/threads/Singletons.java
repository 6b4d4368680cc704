package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Library;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The classes whose objects all threads share.
 *
 * <pre>{@code
 * @Service class Prices { }                 // a bean
 * class Shop extends HttpServlet { }        // a framework's one object
 * static final Cache CACHE = new Cache();   // kept, if no other Cache is made
 * }</pre>
 */
public final class Singletons {
  /** The values of Spring's {@code @Scope} that leave one object for all threads. */
  private static final Set<String> WIDE_SCOPES = Set.of("", "singleton", "application", "refresh");

  /** Through how many objects in a row a singleton may keep another. */
  private static final int MAX_KEEPERS = 3;

  /** Why threads share the objects of a class, the weakest first. */
  private enum Sharing {
    NONE,
    /** A framework or another singleton keeps it. */
    KEPT,
    /** Static state keeps it, or a container whose other beans are out of sight. */
    GLOBAL,
    /** The container hands it to whoever asks. */
    BEAN
  }

  private final Program program;
  private final Library library;
  private final Map<String, Sharing> byDepthAndClass = new HashMap<>();
  private final Memo<String, Sharing> withSubclasses;

  private Singletons(Program program) {
    this.program = program;
    this.library = program.library();
    this.withSubclasses = new Memo<>(this::ofAnySubclass);
  }

  public static Singletons of(Program program) {
    return program.analysis(Singletons.class, Singletons::new);
  }

  /** Whether a class is a singleton, or one inherits its fields. */
  public boolean isShared(String type) {
    return withSubclasses.get(type) != Sharing.NONE;
  }

  /** Whether any caller of a class's public methods may have the same object. */
  public boolean isGlobal(String type) {
    return withSubclasses.get(type).compareTo(Sharing.GLOBAL) >= 0;
  }

  /** Whether a class is a singleton bean, or one inherits its methods. */
  public boolean isBean(String type) {
    return withSubclasses.get(type) == Sharing.BEAN;
  }

  private Sharing ofAnySubclass(String type) {
    Sharing widest = Sharing.NONE;
    boolean others = false;
    for (String name : Implementations.of(program).subtypes(type)) {
      ClassInfo each = program.inModule(name) ? program.type(name) : null;
      Sharing sharing = each == null ? Sharing.NONE : ofClass(name);
      widest = sharing.compareTo(widest) > 0 ? sharing : widest;
      others |= sharing == Sharing.NONE && each != null && !each.isAbstract();
    }
    if (widest == Sharing.NONE || ofClass(type) != Sharing.NONE) {
      return widest;
    }
    // The class of a singleton's parent may serve for plain objects too.
    return (widest != Sharing.BEAN && others) || !makersOf(type).isEmpty() ? Sharing.NONE : widest;
  }

  private Sharing ofClass(String name) {
    return ofClass(name, 0);
  }

  private Sharing ofClass(String name, int depth) {
    String key = depth + name;
    Sharing known = byDepthAndClass.get(key);
    if (known == null) {
      ClassInfo type = program.type(name);
      known = type == null ? Sharing.NONE : declared(type);
      if (known == null) {
        known = byMakers(name, depth);
      }
      byDepthAndClass.put(key, known);
    }
    return known;
  }

  /** What the class itself says; null if it says nothing. */
  private @Nullable Sharing declared(ClassInfo type) {
    Roles annotated = library.roles(type.annotations());
    if (isNarrow(type.annotations())) {
      return Sharing.NONE;
    } else if (annotated.has(Role.SINGLETON) && !type.isAbstract()) {
      return annotated.labels(Role.SINGLETON).contains("passive") ? Sharing.KEPT : Sharing.BEAN;
    }
    Set<String> labels = library.roles(type.name()).labels(Role.SINGLETON);
    if (labels.contains("passive") && !Names.isLocal(type.name())) {
      return Sharing.KEPT;
    }
    return null;
  }

  private boolean isNarrow(List<Annotation> annotations) {
    Annotation scope = library.find(annotations, Role.NARROW_SCOPE);
    return scope != null
        && (!library.roles(annotations).labels(Role.NARROW_SCOPE).contains("named")
            || !WIDE_SCOPES.contains(scope.text("value", scope.text("scopeName", ""))));
  }

  /** A bean if a bean method makes one; kept if every one that the module makes is. */
  private Sharing byMakers(String type, int depth) {
    List<MethodInfo> makers = makersOf(type);
    for (MethodInfo maker : makers) {
      if (library.roles(maker.annotations()).has(Role.SINGLETON)
          && !isNarrow(maker.annotations())
          && program.isSubtype(type, maker.ref().returnType())) {
        return Sharing.BEAN;
      }
    }
    if (makers.isEmpty()) {
      ClassInfo made = program.type(type);
      boolean managed =
          library.roles(type).has(Role.SINGLETON) && made != null && !made.isAbstract();
      return managed ? Sharing.GLOBAL : Sharing.NONE;
    }
    Sharing weakest = Sharing.GLOBAL;
    for (int i = 0; i < makers.size() && weakest != Sharing.NONE; i++) {
      Sharing kept =
          mayKeep(makers.get(i), type, depth) ? keptBy(makers.get(i), type, depth) : Sharing.NONE;
      weakest = kept.compareTo(weakest) < 0 ? kept : weakest;
    }
    return weakest;
  }

  /** The constructor of a subclass, or another of its own, makes no further object. */
  private List<MethodInfo> makersOf(String type) {
    List<MethodInfo> makers = new ArrayList<>(Mentions.of(program).creating(type));
    makers.removeIf(
        maker -> maker.ref().isConstructor() && program.isSubtype(maker.owner().name(), type));
    return makers;
  }

  /** It reads the outline alone. */
  private boolean mayKeep(MethodInfo maker, String type, int depth) {
    for (Outline.FieldUse use : maker.outline().fields()) {
      FieldInfo field = use.write() ? program.field(use.owner(), use.name()) : null;
      if (field != null && program.isSubtype(type, field.type()) && isLasting(field, depth)) {
        return true;
      }
    }
    return maker.isInitialiser() && maker.isStatic();
  }

  private Sharing keptBy(MethodInfo maker, String type, int depth) {
    Sharing weakest = Sharing.GLOBAL;
    for (Body body : Objects.requireNonNull(maker.body()).withLambdas()) {
      for (Call call : body.calls()) {
        if (call.isNew() && call.target().owner().equals(type)) {
          Sharing kept = keptAfter(call, depth);
          weakest = kept.compareTo(weakest) < 0 ? kept : weakest;
        }
      }
    }
    return weakest;
  }

  /** It is stored in a field that lasts, or a class's initialiser puts it into a static table. */
  private Sharing keptAfter(Call creation, int depth) {
    Body body = creation.body();
    for (Use use : Use.ofResult(creation)) {
      Value.Field place = use.storedIn();
      FieldInfo field = place == null ? null : program.field(place);
      if (field != null && isLasting(field, depth)) {
        return field.isStatic() ? Sharing.GLOBAL : Sharing.KEPT;
      } else if (!body.isLambda()
          && body.method().isInitialiser()
          && use.step() instanceof Call put
          && program.is(put, Role.CHANGES_COLLECTION)
          && put.receiver() instanceof Value.Field table
          && table.base() == null) {
        return Sharing.GLOBAL;
      }
    }
    return Sharing.NONE;
  }

  private boolean isLasting(FieldInfo field, int depth) {
    return field.isStatic()
        || (depth < MAX_KEEPERS && ofClass(field.owner().name(), depth + 1) != Sharing.NONE);
  }
}
