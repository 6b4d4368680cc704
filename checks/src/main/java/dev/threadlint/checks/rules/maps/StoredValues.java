package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.objects.OwnCalls;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;

/** Whether it matters which of two threads' values a map keeps. */
public final class StoredValues {
  private static final Set<String> TABLES_AND_CLASSES = Set.of("[B", "[C", "java/lang/Class");

  private static final Set<String> FACTS = Set.of("java/lang/String", "java/lang/Boolean", "Z");

  private static final List<String> PARSERS =
      List.of("parse", "valueOf", "compile", "ofPattern", "copyFrom");

  private StoredValues() {}

  /** Whether every thread that misses a key would store an equal value. */
  public static boolean isMemo(Program program, Call read, Call put) {
    String type = typeOf(put.argument(1), read);
    if (type.startsWith("[") && isReflective(put.argument(0)) && fillsMiss(read, put)) {
      // The members of a class, or descriptions of them.
      return Values.root(put.argument(1)) instanceof Value.Result;
    } else if (!read.name().equals("get")) {
      return false;
    } else if (TABLES_AND_CLASSES.contains(type)
        || type.startsWith("java/lang/reflect/")
        || isFactOfClass(program, read, put, type)
        || isDisposable(program, read, put)) {
      return true;
    }
    for (Value stored : put.argument(1).alternatives()) {
      Call maker = Values.callOf(stored);
      boolean copied =
          stored.equals(put.argument(0))
              || (maker != null
                  && MapUpdates.isRead(maker.target())
                  && (maker.receiver().equals(put.receiver()) || isNextTier(program, maker, put)));
      if (!copied
          && (maker == null
              || Values.derives(stored, read.result()::equals)
              || !(isParsed(program, maker)
                  || isPlugIn(maker)
                  || isJoinedText(program, maker)
                  || (maker.name().startsWith("parse") && maker.receiver().equals(put.argument(0)))
                  || isBuiltFromKey(program, maker, put.argument(0))))) {
        return false;
      }
    }
    return true;
  }

  /** The type of what is stored after a miss. */
  private static String typeOf(Value stored, Call read) {
    for (Value option : stored.alternatives()) {
      if (!option.equals(read.result())) {
        return option.type();
      }
    }
    return stored.type();
  }

  /** The entry for the same key in another map or loading cache of the same object. */
  private static boolean isNextTier(Program program, Call lookUp, Call put) {
    return lookUp.receiver() instanceof Value.Field
        && (program.isSubtype(lookUp.target().owner(), "java/util/Map")
            || lookUp.target().owner().endsWith("/LoadingCache"))
        && lookUp.argument(0).equals(put.argument(0));
  }

  /** A text, flag, annotation or plain description that reflection finds for a class or member. */
  private static boolean isFactOfClass(Program program, Call read, Call put, String type) {
    Value stored = put.argument(1);
    if (!Values.derives(put.argument(0), StoredValues::isReflective)
        && !put.body().method().ref().parameterTypes().contains("java/lang/Class")) {
      return false;
    }
    return fillsMiss(read, put)
        && stored.alternatives().stream().noneMatch(Value.Parameter.class::isInstance)
        && (FACTS.contains(type)
            || (isReflective(put.argument(0)) && isPlainData(program, stored))
            || (stored instanceof Value.Field marker && marker.base() == null)
            || program.isSubtype(type, "java/lang/annotation/Annotation"));
  }

  private static boolean isPlainData(Program program, Value stored) {
    if (!(stored instanceof Value.Result made && made.call().isNew())) {
      return false;
    }
    List<FieldInfo> fields = instanceFields(program, stored.type());
    Predicate<String> isData = type -> type.startsWith("[") || type.equals("java/lang/String");
    return fields.stream().anyMatch(field -> isData.test(field.type()))
        && fields.stream()
            .allMatch(field -> isData.test(field.type()) || field.type().length() == 1);
  }

  private static boolean isReflective(Value value) {
    return value.type().equals("java/lang/Class") || value.type().startsWith("java/lang/reflect/");
  }

  /** A cache that the same method thins out when it grows cannot depend on any entry. */
  private static boolean isDisposable(Program program, Call read, Call put) {
    List<Call> onMap = OwnCalls.in(program, put.body());
    onMap.removeIf(call -> !Values.of(program).same(call.receiver(), put.receiver()));
    return fillsMiss(read, put)
        && onMap.stream().anyMatch(call -> call.name().equals("size"))
        && onMap.stream().anyMatch(call -> call.name().equals("clear") || removesAnyEntry(call));
  }

  private static boolean removesAnyEntry(Call call) {
    return call.name().equals("remove")
        && call.argument(0) instanceof Value.Result key
        && key.call().name().equals("next");
  }

  private static boolean fillsMiss(Call read, Call put) {
    return put.argument(1).alternatives().stream()
        .allMatch(
            stored ->
                stored.equals(read.result()) || !Values.derives(stored, read.result()::equals));
  }

  /** An object that reflection makes for a name has no state that a caller gave it. */
  private static boolean isPlugIn(Call maker) {
    return maker.hasReceiver() && maker.name().equals("newInstance");
  }

  /** A helper that does nothing but join its arguments. */
  private static boolean isJoinedText(Program program, Call maker) {
    List<Body> helpers =
        maker.target().returnType().equals("java/lang/String")
            ? Callees.of(program).of(maker)
            : List.of();
    return helpers.size() == 1
        && helpers.get(0).calls().stream().anyMatch(call -> call.name().equals("append"))
        && helpers.get(0).calls().stream()
            .allMatch(call -> Names.simple(call.target().owner()).startsWith("String"));
  }

  private static boolean isParsed(Program program, Call maker) {
    return maker.hasReceiver()
        ? program.isSubtype(maker.target().owner(), "java/lang/annotation/Annotation")
        : PARSERS.stream().anyMatch(maker.name()::startsWith)
            && maker.target().parameterTypes().equals(List.of("java/lang/String"));
  }

  /** A new object of a class that compares by its fields, all of which the key decides. */
  private static boolean isBuiltFromKey(Program program, Call maker, Value key) {
    ClassInfo type = maker.isNew() ? program.type(maker.target().owner()) : null;
    if (type == null
        || !program.isOwn(type.name())
        || (type.methods("equals").isEmpty() && !"java/lang/Record".equals(type.superName()))) {
      return false;
    }
    List<FieldInfo> fields = instanceFields(program, type.name());
    return fields.size() == maker.arguments().size()
        && fields.stream().noneMatch(field -> isContainer(program, field.type()))
        && maker.arguments().stream().allMatch(part -> isDecidedBy(program, key, part));
  }

  private static boolean isDecidedBy(Program program, Value key, Value part) {
    Value simple = Values.of(program).simplify(part);
    return simple instanceof Value.Constant || Values.root(simple).equals(key);
  }

  /** Whether a call makes an object that can change, so that an equal one is not as good. */
  static boolean hasState(Program program, Call made) {
    String type = made.result().type();
    if (!made.isNew()) {
      return made.name().startsWith("new") && type.startsWith("java/util/concurrent/");
    }
    return type.equals(Program.OBJECT)
        || isContainer(program, type)
        || instanceFields(program, type).stream()
            .anyMatch(field -> !field.isFinal() || isContainer(program, field.type()));
  }

  private static List<FieldInfo> instanceFields(Program program, String type) {
    List<FieldInfo> fields = new ArrayList<>();
    for (String parent : program.supertypes(type)) {
      ClassInfo info = program.isOwn(parent) ? program.type(parent) : null;
      fields.addAll(info == null ? List.of() : info.fields());
    }
    fields.removeIf(field -> (field.access() & Opcodes.ACC_STATIC) != 0);
    return fields;
  }

  private static boolean isContainer(Program program, String type) {
    return type.startsWith("java/util/concurrent/")
        || program.isSubtype(type, "java/util/Collection")
        || program.isSubtype(type, "java/util/Map");
  }
}
