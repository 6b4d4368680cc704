package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Tells the new objects that an equal one cannot stand in for. */
final class MutableTypes {
  private static final String CONCURRENT = "java/util/concurrent/";

  /** How the JDK's collections and atomics start the names of methods that add to them. */
  private static final List<String> ADDING =
      List.of(
          "add", "put", "offer", "push", "merge", "compute", "increment", "decrement", "getAnd");

  private MutableTypes() {}

  /** Whether a call makes a lock, a container, or an object with a field that can change. */
  static boolean canChange(Program program, Call maker) {
    if (collects(program, maker)) {
      return true;
    }
    for (ClassInfo type : ownClassesOf(program, maker)) {
      for (FieldInfo field : type.fields()) {
        if (!Modifier.isStatic(field.access()) && !field.isFinal()) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether a call makes an object that gathers what its users do: a lock, a collection, an atomic,
   * or one of the project's that holds an atomic or adds to a collection of its own.
   */
  static boolean collects(Program program, Call maker) {
    String made = maker.result().type();
    if (!maker.isNew()) {
      return !maker.hasReceiver()
          && maker.name().startsWith("new")
          && !program.isOwn(maker.target().owner())
          && isContainer(program, made);
    } else if (made.equals(Program.OBJECT) || isContainer(program, made)) {
      return true;
    }
    for (ClassInfo type : ownClassesOf(program, maker)) {
      for (FieldInfo field : type.fields()) {
        if (!Modifier.isStatic(field.access())
            && (field.type().startsWith(CONCURRENT)
                || (isContainer(program, field.type()) && isAddedTo(program, field)))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a method adds to a container of the JDK, or is a lock's or the project's own. */
  static boolean mayAdd(Program program, MethodRef method) {
    return !program.isJdk(method.owner())
        || (method.owner().startsWith(CONCURRENT)
            && !method.owner().startsWith(CONCURRENT + "atomic/")
            && !isCollection(program, method.owner()))
        || ADDING.stream().anyMatch(method.name()::startsWith);
  }

  private static boolean isAddedTo(Program program, FieldInfo field) {
    for (Use use :
        Use.ofField(
            program, new Value.Field(null, field.owner().name(), field.name(), field.type()))) {
      Call call = use.callOnIt();
      if (call != null && !call.body().method().isInitialiser() && mayAdd(program, call.target())) {
        return true;
      }
    }
    return false;
  }

  private static List<ClassInfo> ownClassesOf(Program program, Call maker) {
    List<ClassInfo> classes = new ArrayList<>();
    for (String name : program.supertypes(maker.result().type())) {
      ClassInfo type = maker.isNew() && program.isOwn(name) ? program.type(name) : null;
      if (type != null) {
        classes.add(type);
      }
    }
    return classes;
  }

  private static boolean isContainer(Program program, String type) {
    return type.startsWith(CONCURRENT) || isCollection(program, type);
  }

  private static boolean isCollection(Program program, String type) {
    return program.isSubtype(type, "java/util/Collection")
        || program.isSubtype(type, "java/util/Map");
  }
}
