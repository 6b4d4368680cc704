package dev.threadlint.gradle;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.gate.goal.UserSettings;
import dev.threadlint.gate.request.Choices;
import java.util.EnumMap;
import java.util.Map;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Optional;

/** The block {@code threadlint { }}. A subproject starts from the settings of its parent. */
public abstract class ThreadlintExtension {
  /** The rules to run: core, recommended or strict. */
  @Input
  public abstract Property<String> getPreset();

  /** The level of single rules, by name: off, warning or error. */
  @Input
  public abstract MapProperty<String, String> getRules();

  /**
   * The lowest level of finding that fails the build: error, warning, note or never. Unless it is
   * set, errors fail a check and nothing fails an audit.
   */
  @Input
  @Optional
  public abstract Property<String> getFailOn();

  /** Also print the findings that are only suspected, and put them in every report. */
  @Input
  public abstract Property<Boolean> getShowNotes();

  /** A git ref. Only findings in members that were edited since the merge base with it fail. */
  @Input
  public abstract Property<String> getSince();

  /** The code runs on virtual threads on JDK 21 to 23, where a monitor pins its carrier. */
  @Input
  @Optional
  public abstract Property<Boolean> getPinning();

  /** Spring's advice is woven in by AspectJ, so self-calls are advised. */
  @Input
  public abstract Property<Boolean> getAspectj();

  /** ConcurrentLinkedQueue and ConcurrentLinkedDeque count as unbounded queues. */
  @Input
  public abstract Property<Boolean> getConcurrentQueues();

  /** Rules also report the shapes that are often harmless, as they do in the strict preset. */
  @Input
  public abstract Property<Boolean> getThorough();

  /** Sources that are not reported, as patterns from a source folder, the project or a parent. */
  @Input
  public abstract ListProperty<String> getExcludes();

  /**
   * Files that describe further libraries, or their paths from the project or a folder above it.
   */
  @Internal
  public abstract ListProperty<Object> getModels();

  /** Further arguments for the worker JVM, such as -Xmx2g, with blanks between them. */
  @Internal
  public abstract Property<String> getWorkerJvmArgs();

  /** Check every project, then give one verdict. After a fault, nothing is published. */
  @Input
  public abstract Property<Boolean> getFailAtEnd();

  /** Whether {@code check} takes in the tests and all further source sets. */
  @Internal
  public abstract Property<Boolean> getTests();

  /** The .jfr file for threadlintRecording, or its path from the project or a parent. */
  @Internal
  public abstract Property<Object> getRecording();

  /** How many pinned events to allow in it, beside those that are suppressed. */
  @Internal
  public abstract Property<Integer> getMaxPinned();

  /** Do nothing. */
  @Internal
  public abstract Property<Boolean> getSkip();

  /** Makes the gate's defaults the values of the settings that the user leaves alone. */
  void useDefaults() {
    getPreset().convention(Choices.DEFAULT_PRESET);
    getSince().convention("");
    getWorkerJvmArgs().convention("");
    for (Property<Boolean> each : switches().values()) {
      // A user who has turned pinning off is not told that it applies.
      if (!each.equals(getPinning())) {
        each.convention(false);
      }
    }
  }

  /** Takes the values of another block, now and as they change. */
  void follow(ThreadlintExtension other) {
    texts().forEach((name, each) -> each.convention(other.texts().getOrDefault(name, each)));
    switches().forEach((name, each) -> each.convention(other.switches().getOrDefault(name, each)));
    getRecording().convention(other.getRecording());
    getMaxPinned().convention(other.getMaxPinned());
    getRules().putAll(other.getRules());
    getExcludes().addAll(other.getExcludes());
    getModels().addAll(other.getModels());
  }

  /** Lets properties such as {@code -Pthreadlint.failOn=never} win. */
  void obey(CommandProperties properties) {
    texts().forEach((name, each) -> properties.text(name).ifPresent(each::set));
    switches().forEach((name, each) -> properties.isOn(name).ifPresent(each::set));
    properties.text("recording").ifPresent(getRecording()::set);
    properties.list("excludes").ifPresent(getExcludes()::set);
    properties.list("models").ifPresent(getModels()::set);
  }

  /** The settings in the gate's terms, with further levels as {@code Rule=level,...}. */
  UserSettings forGate(String ruleList) {
    Map<Option, String> options = new EnumMap<>(Option.class);
    for (Option option : Option.values()) {
      Property<Boolean> setting = switches().get(option.key());
      if (setting != null && setting.isPresent()) {
        options.put(option, setting.get().toString());
      }
    }
    return new UserSettings(
        getPreset().get(),
        getRules().get(),
        ruleList,
        options,
        getExcludes().get(),
        getModels().get().stream().map(Object::toString).toList(),
        getWorkerJvmArgs().get());
  }

  Map<String, Property<String>> texts() {
    return Map.of(
        "preset", getPreset(),
        "failOn", getFailOn(),
        "since", getSince(),
        "workerJvmArgs", getWorkerJvmArgs());
  }

  Map<String, Property<Boolean>> switches() {
    return Map.ofEntries(
        Map.entry(Option.PINNING.key(), getPinning()),
        Map.entry(Option.ASPECTJ.key(), getAspectj()),
        Map.entry(Option.CONCURRENT_QUEUES.key(), getConcurrentQueues()),
        Map.entry(Option.THOROUGH.key(), getThorough()),
        Map.entry("showNotes", getShowNotes()),
        Map.entry("failAtEnd", getFailAtEnd()),
        Map.entry("tests", getTests()),
        Map.entry("skip", getSkip()));
  }
}
