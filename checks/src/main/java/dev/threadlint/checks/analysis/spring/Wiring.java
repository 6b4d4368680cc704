package dev.threadlint.checks.analysis.spring;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The {@code @Bean} methods of the module that may supply what one class is injected with. */
public final class Wiring {
  private static final String BEAN = "org/springframework/context/annotation/Bean";
  private static final String CONFIGURER =
      "org/springframework/scheduling/annotation/AsyncConfigurer";

  private final Program program;
  private final String user;

  /** Makes one for a class. */
  public Wiring(Program program, String user) {
    this.program = program;
    this.user = Names.topLevel(user);
  }

  /** The factories of the bean with a name. */
  public List<MethodInfo> named(String name) {
    return nearest(factories().stream().filter(each -> namesOf(each).contains(name)).toList());
  }

  /** The factories of the beans of a type; only the primary ones, if there are any. */
  public List<MethodInfo> ofType(String type) {
    List<MethodInfo> all =
        nearest(
            factories().stream()
                .filter(each -> isVisible(each.owner().name()))
                .filter(each -> program.isSubtype(each.ref().returnType(), type))
                .toList());
    return preferring(all, each -> find(each.annotations(), "/Primary") != null);
  }

  /** The factories of the bean that a field or parameter names, by qualifier or by its own name. */
  public List<MethodInfo> injectedAs(Value value) {
    FieldInfo field = value instanceof Value.Field read ? program.field(read) : null;
    if (field == null) {
      return List.of();
    }
    for (String qualifier : List.of("/Qualifier", "/Named", "/Resource")) {
      Annotation found = find(field.annotations(), qualifier);
      if (found != null) {
        return named(found.text("name", found.text("value", field.name())));
      }
    }
    return named(field.name()).stream().filter(each -> isVisible(each.owner().name())).toList();
  }

  /** The factories of the bean that a value names, or else of the beans of its type. */
  public List<MethodInfo> candidatesFor(Value injected) {
    List<MethodInfo> named = injectedAs(injected);
    return named.isEmpty() ? ofType(injected.type()) : named;
  }

  /** The factories of the executor of an {@code @Async} that names none, if the code tells. */
  public List<MethodInfo> defaultExecutors() {
    List<MethodInfo> found = new ArrayList<>();
    for (String name : ownSubtypes(CONFIGURER)) {
      ClassInfo type = isVisible(name) ? program.type(name) : null;
      found.addAll(type == null ? List.of() : type.methods("getAsyncExecutor"));
    }
    return nearest(found.isEmpty() ? named("taskExecutor") : found);
  }

  /** The classes of a type that are beans, or that another module, which may wire them, has. */
  public List<String> providedClasses(String type) {
    return ownSubtypes(type).stream()
        .filter(
            name ->
                !program.inModule(name) || (isVisible(name) && Beans.of(program).isBeanCode(name)))
        .toList();
  }

  private List<String> ownSubtypes(String type) {
    return program.type(type) == null
        ? List.of()
        : Implementations.of(program).subtypes(type).stream().filter(program::isOwn).toList();
  }

  /** A configuration nested in a class that is no bean, such as a test, serves that class alone. */
  private boolean isVisible(String configuration) {
    String top = Names.topLevel(configuration);
    return top.equals(configuration) || top.equals(user) || Beans.of(program).isBeanCode(top);
  }

  private List<MethodInfo> nearest(List<MethodInfo> factories) {
    return preferring(factories, each -> Names.topLevel(each.owner().name()).equals(user));
  }

  private static List<MethodInfo> preferring(List<MethodInfo> all, Predicate<MethodInfo> better) {
    return all.stream().anyMatch(better) ? all.stream().filter(better).toList() : all;
  }

  private static List<Object> namesOf(MethodInfo factory) {
    Annotation bean = Objects.requireNonNull(find(factory.annotations(), BEAN));
    List<Object> names = new ArrayList<>(bean.all("value"));
    names.addAll(bean.all("name"));
    return names.isEmpty() ? List.of(factory.name()) : names;
  }

  private static @Nullable Annotation find(List<Annotation> annotations, String typeEnd) {
    for (Annotation annotation : annotations) {
      if (annotation.type().endsWith(typeEnd)) {
        return annotation;
      }
    }
    return null;
  }

  private List<MethodInfo> factories() {
    if (program.type(BEAN) == null) {
      return List.of();
    }
    return program.analysis(Factories.class, Factories::new).methods;
  }

  /** Every {@code @Bean} method of the module. */
  private static final class Factories {
    final List<MethodInfo> methods = new ArrayList<>();

    Factories(Program program) {
      for (String name : program.moduleClasses()) {
        for (MethodInfo method : Objects.requireNonNull(program.type(name)).methods()) {
          if (find(method.annotations(), BEAN) != null) {
            methods.add(method);
          }
        }
      }
    }
  }
}
