package dev.threadlint.checks.engine;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;

/** The rules that are switched on, each found through its trigger. */
final class Registry {
  private final Map<RuleId, Trigger> triggers = new EnumMap<>(RuleId.class);
  private final Map<RuleId, Rule> rules = new EnumMap<>(RuleId.class);

  Registry(Settings settings) {
    for (Trigger trigger : ServiceLoader.load(Trigger.class, Trigger.class.getClassLoader())) {
      String ruleClass = ruleClassOf(trigger);
      RuleId id = RuleId.named(ruleClass.substring(ruleClass.lastIndexOf('.') + 1)).orElseThrow();
      if (settings.runs(id)) {
        triggers.put(id, trigger);
      }
    }
  }

  Map<RuleId, Trigger> triggers() {
    return triggers;
  }

  /** The rule's check, whose class is loaded only now. */
  Rule rule(RuleId id) {
    return rules.computeIfAbsent(
        id, key -> make(ruleClassOf(Objects.requireNonNull(triggers.get(key)))));
  }

  private static Rule make(String className) {
    try {
      return load(className, Rule.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot make the check " + className, e);
    }
  }

  static <T> Class<? extends T> load(String className, Class<T> kind) {
    try {
      return Class.forName(className).asSubclass(kind);
    } catch (ClassNotFoundException e) {
      throw new LinkageError("Cannot load the check " + className, e);
    }
  }

  private static String ruleClassOf(Trigger trigger) {
    String name = trigger.getClass().getName();
    return name.substring(0, name.indexOf('$'));
  }
}
