package dev.threadlint.checks.program;

import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodNumbers;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.classfile.ClassPath;
import dev.threadlint.checks.facts.classfile.CompiledClass;
import dev.threadlint.checks.model.Models;
import dev.threadlint.checks.model.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The classes that a module can see. Every analysis hangs off one of these; none is thread-safe.
 */
public final class Program implements AutoCloseable {
  public static final String OBJECT = "java/lang/Object";

  private final ClassPath classPath;
  private final Map<String, ClassInfo> sources = new HashMap<>();
  private final Set<String> moduleNames;
  private final Organisation organisation;
  private final Library library;
  private final Map<String, Set<String>> supertypes = new HashMap<>();
  private final MethodNumbers numbers;
  private final MethodTable<Optional<MethodInfo>> resolved;
  private final Map<String, Object> analyses = new HashMap<>();
  private final Set<String> notices = new TreeSet<>();

  /**
   * Opens a module, which is either compiled or being compiled.
   *
   * @param sourceClasses the module's classes as trees; they hide class files of the same name
   */
  public Program(ClassPath classPath, List<ClassInfo> sourceClasses, Models models) {
    this.numbers = new MethodNumbers();
    this.resolved = new MethodTable<>(numbers);
    this.classPath = classPath;
    for (ClassInfo type : sourceClasses) {
      sources.put(type.name(), type);
    }
    this.moduleNames = new LinkedHashSet<>(classPath.ownClasses());
    moduleNames.addAll(new TreeSet<>(sources.keySet()));
    this.organisation = new Organisation(moduleNames);
    this.library = new Library(this, models);
  }

  /** The one instance of an analysis, made on first use. */
  public <T> T analysis(Class<T> kind, Function<Program, T> maker) {
    Object known = analyses.get(kind.getName());
    if (known == null) {
      known = maker.apply(this);
      analyses.put(kind.getName(), known);
    }
    return kind.cast(known);
  }

  public Library library() {
    return library;
  }

  /** What the models say of the method that a call names. */
  public Roles roles(Call call) {
    return library.roles(call.target());
  }

  /** Whether the models give a call's method a role. */
  public boolean is(Call call, Role role) {
    return roles(call).has(role);
  }

  /** Limits of the analysis that were hit, which the user must be told of. */
  public Set<String> notices() {
    return notices;
  }

  /** A class, or null if it is not on the class path. */
  public @Nullable ClassInfo type(String name) {
    ClassInfo source = sources.isEmpty() ? null : sources.get(name);
    return source != null || name.length() < 1 || name.charAt(0) == '['
        ? source
        : classPath.find(name);
  }

  MethodNumbers numbers() {
    return numbers;
  }

  ClassPath classPath() {
    return classPath;
  }

  /** The names of the module's classes. */
  public Set<String> moduleClasses() {
    return moduleNames;
  }

  /** Whether a class belongs to the module. */
  public boolean inModule(String type) {
    return moduleNames.contains(type);
  }

  /** Whether a class is in the module, or in another of the same organisation's packages. */
  public boolean isOwn(String type) {
    return moduleNames.contains(type) || organisation.owns(type);
  }

  /** The names of a dependency's top-level class and of the classes nested in it, sorted. */
  public List<String> nestOf(String type) {
    String top = Names.topLevel(type);
    return classPath.namesInPackageOf(top).stream()
        .filter(name -> Names.topLevel(name).equals(top))
        .sorted()
        .toList();
  }

  public boolean isJdk(String type) {
    return type.startsWith("java/")
        || (type(type) instanceof CompiledClass compiled && compiled.isJdk());
  }

  /** A type, then its superclasses in order, then all its interfaces. */
  public Set<String> supertypes(String type) {
    Set<String> all = supertypes.get(type);
    if (all == null) {
      all = new LinkedHashSet<>();
      Deque<String> interfaces = new ArrayDeque<>();
      for (String name = type; name != null && all.add(name); ) {
        ClassInfo info = type(name);
        interfaces.addAll(info == null ? List.of() : info.interfaces());
        name = info == null ? OBJECT : info.superName();
      }
      while (!interfaces.isEmpty()) {
        String name = interfaces.remove();
        ClassInfo info = all.add(name) ? type(name) : null;
        interfaces.addAll(info == null ? List.of() : info.interfaces());
      }
      supertypes.put(type, all);
    }
    return all;
  }

  public boolean isSubtype(String type, String parent) {
    return supertypes(type).contains(parent);
  }

  /** The method that a reference names: declared in its type, or inherited by it. */
  public @Nullable MethodInfo resolve(MethodRef ref) {

    Optional<MethodInfo> known = resolved.get(ref);
    if (known == null) {
      known = Optional.ofNullable(ref.name().charAt(0) == '<' ? constructor(ref) : inherited(ref));
      resolved.put(ref, known);
    }
    return known.orElse(null);
  }

  private @Nullable MethodInfo constructor(MethodRef ref) {
    ClassInfo type = type(ref.owner());
    if (type == null) {
      return null;
    }
    // In a class file the constructor of a local class has extra parameters for what it captures.
    MethodInfo exact = type.method(ref.name(), ref.descriptor());
    List<MethodInfo> all = type.methods(ref.name());
    return exact == null && all.size() == 1 ? all.get(0) : exact;
  }

  private @Nullable MethodInfo inherited(MethodRef ref) {
    String descriptor = ref.descriptor();
    MethodInfo best = null;
    for (String name : supertypes(ref.owner())) {
      ClassInfo type = type(name);
      if (type == null) {
        continue;
      }
      MethodInfo method = type.method(ref.name(), descriptor);
      if (method == null) {
        descriptor = type.bridged(ref.name(), descriptor);
        method = type.method(ref.name(), descriptor);
      }
      if (method != null && !type.isInterface()) {
        return method;
      }
      if (method != null && (best == null || isSubtype(name, best.owner().name()))) {
        best = method;
      }
    }
    return best;
  }

  /** The methods that a method overrides, the nearest first. */
  public List<MethodInfo> overridden(MethodInfo method) {
    List<MethodInfo> found = new ArrayList<>();
    if (method.isStatic() || method.isPrivate() || method.isInitialiser()) {
      return found;
    }
    String own = method.ref().descriptor();
    for (String name : supertypes(method.owner().name())) {
      ClassInfo type = name.equals(method.owner().name()) ? null : type(name);
      for (MethodInfo other : type == null ? List.<MethodInfo>of() : type.methods(method.name())) {
        String theirs = other.ref().descriptor();
        if (other.isOverridable()
            && (theirs.equals(own) || method.owner().bridged(method.name(), theirs).equals(own))) {
          found.add(other);
        }
      }
    }
    return found;
  }

  /** The declaration of a field that a type declares or inherits. */
  public @Nullable FieldInfo field(String owner, String name) {
    for (String parent : supertypes(owner)) {
      ClassInfo type = type(parent);
      for (FieldInfo field : type == null ? List.<FieldInfo>of() : type.fields()) {
        if (field.name().equals(name)) {
          return field;
        }
      }
    }
    return null;
  }

  /** The declaration of a field. */
  public @Nullable FieldInfo field(Value.Field field) {
    return field(field.owner(), field.name());
  }

  @Override
  public void close() {
    classPath.close();
  }
}
