package dev.threadlint.checks.engine;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Suppression;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The suppressions that are written in a file: which are valid, and what each covers. */
public final class Suppressions {
  private static final String OURS = "dev.threadlint.annotations.SuppressThreadlint";
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(todo|fixme|tbd|xxx+)( .*)?|n a|na|no|none|null|ok|okay|fine|safe|reason|because|ignored?"
              + "|suppress(ed)?|skip|test|temp|tmp|wip|later|legacy|asdf|foo|[a-z0-9]{0,2}|(.)\\4+");

  private final SourceText text;
  private final LocalDate today;
  private final IdentityHashMap<Tree, List<Valid>> read = new IdentityHashMap<>();
  private final List<Valid> valid = new ArrayList<>();
  private final List<Invalid> invalid = new ArrayList<>();

  /** An annotation that suppresses nothing. */
  public record Invalid(TreePath annotation, String subject, String message, String remedy) {}

  /** A suppression of one rule. */
  public static final class Valid {
    private final TreePath annotation;
    private final RuleId rule;
    private final String reason;
    private final @Nullable String until;
    private final int start;
    private int end;
    private int covered;

    private Valid(
        TreePath annotation, RuleId rule, String reason, @Nullable String until, int start) {
      this.annotation = annotation;
      this.rule = rule;
      this.reason = reason;
      this.until = until;
      this.start = start;
    }

    public TreePath annotation() {
      return annotation;
    }

    public RuleId rule() {
      return rule;
    }

    public boolean isUsed() {
      return covered > 0;
    }
  }

  Suppressions(SourceText text, LocalDate today) {
    this.text = text;
    this.today = today;
    if (text.all().contains("Suppress")) {
      new TreePathScanner<@Nullable Void, @Nullable Void>() {
        @Override
        public @Nullable Void visitAnnotation(AnnotationTree node, @Nullable Void unused) {
          read(getCurrentPath(), (JCTree.JCAnnotation) node);
          return super.visitAnnotation(node, null);
        }
      }.scan(text.tree(), null);
    }
  }

  public List<Valid> valid() {
    return valid;
  }

  public List<Invalid> invalid() {
    return invalid;
  }

  /** Whether a finding at an offset is suppressed; those that cover it count as used. */
  boolean cover(RuleId rule, int offset) {
    boolean covered = false;
    for (Valid suppression : valid) {
      if (suppression.rule == rule && suppression.start <= offset && offset < suppression.end) {
        suppression.covered++;
        covered = true;
      }
    }
    return covered;
  }

  List<Suppression> ledger() {
    return valid.stream()
        .map(
            each ->
                new Suppression(
                    each.rule,
                    text.locate(text.start(each.annotation.getLeaf())),
                    Members.around(each.annotation, text),
                    each.reason,
                    each.until,
                    each.covered))
        .toList();
  }

  private void read(TreePath path, JCTree.JCAnnotation annotation) {
    Symbol type = TreeInfo.symbol(annotation.annotationType);
    String name = type == null ? "" : type.getQualifiedName().toString();
    if (text.end(annotation) < 0
        || !(name.equals(OURS) || name.equals("java.lang.SuppressWarnings"))) {
      return;
    }
    TreePath declaration = path;
    while (!(declaration.getLeaf() instanceof com.sun.source.tree.ModifiersTree)
        && declaration.getParentPath().getParentPath() != null) {
      declaration = declaration.getParentPath();
    }
    Tree declared = declaration.getParentPath().getLeaf();
    // The variables of one declaration share its annotations.
    if (!read.containsKey(annotation)) {
      read.put(annotation, name.equals(OURS) ? readOurs(path, annotation, declared) : List.of());
      if (!name.equals(OURS)) {
        readSuppressWarnings(path, annotation);
      }
    }
    read.getOrDefault(annotation, List.of())
        .forEach(each -> each.end = Math.max(each.end, text.end(declared)));
  }

  private void readSuppressWarnings(TreePath path, JCTree.JCAnnotation annotation) {
    for (String name : strings(annotation, "value")) {
      if (RuleId.named(name).filter(rule -> !rule.borrowed()).isPresent()) {
        invalid.add(
            new Invalid(
                path,
                name,
                "@SuppressWarnings does not suppress " + name,
                "Use @SuppressThreadlint(value = \""
                    + name
                    + "\", reason = \"…\"), and say why the code is safe."));
      }
    }
  }

  private List<Valid> readOurs(TreePath path, JCTree.JCAnnotation annotation, Tree declared) {
    List<String> names = strings(annotation, "value");
    String reason = String.join("", strings(annotation, "reason"));
    String until = String.join("", strings(annotation, "until")).strip();
    Invalid flaw = flaw(path, names, reason, until);
    if (flaw != null) {
      invalid.add(flaw);
      return List.of();
    }
    List<Valid> found = new ArrayList<>();
    for (String name : new LinkedHashSet<>(names)) {
      RuleId rule = RuleId.named(name).orElse(null);
      if (rule == null) {
        String hint = "Did you mean " + RuleId.nearest(name).ruleName() + "?";
        invalid.add(
            new Invalid(path, name, "Suppression of the unknown rule '" + name + "'", hint));
      } else if (rule == RuleId.INVALID_SUPPRESSION || rule == RuleId.UNUSED_SUPPRESSION) {
        invalid.add(
            new Invalid(
                path,
                name,
                name + " cannot be suppressed",
                "Mend or remove the suppression that it reports."));
      } else {
        found.add(
            new Valid(path, rule, reason, until.isEmpty() ? null : until, text.start(declared)));
      }
    }
    valid.addAll(found);
    return found;
  }

  private @Nullable Invalid flaw(TreePath path, List<String> names, String reason, String until) {
    String subject = String.join(",", names);
    String words = reason.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", " ").strip();
    if (names.isEmpty()) {
      return new Invalid(
          path,
          subject,
          "Suppression that names no rule",
          "Name the rule, or remove the annotation.");
    }
    if (PLACEHOLDER.matcher(words).matches()) {
      String what =
          reason.isBlank() ? "a blank reason" : "the placeholder reason '" + reason.strip() + "'";
      return new Invalid(
          path,
          subject,
          "Suppression of " + subject + " with " + what,
          "Say why the code is safe, for the next reader.");
    }
    try {
      return until.isEmpty() || !LocalDate.parse(until).isBefore(today)
          ? null
          : new Invalid(
              path,
              subject,
              "Suppression of " + subject + " expired on " + until,
              "Fix the fault, or set a new date if the reason still holds.");
    } catch (DateTimeParseException e) {
      return new Invalid(
          path,
          subject,
          "Suppression of " + subject + " with the unreadable date '" + until + "'",
          "Write 'until' as yyyy-MM-dd.");
    }
  }

  private static List<String> strings(JCTree.JCAnnotation annotation, String element) {
    List<String> strings = new ArrayList<>();
    for (JCTree.JCExpression argument : annotation.args) {
      boolean named = argument instanceof JCTree.JCAssign;
      if (element.equals(named ? ((JCTree.JCAssign) argument).lhs.toString() : "value")) {
        JCTree.JCExpression value = named ? ((JCTree.JCAssign) argument).rhs : argument;
        for (JCTree.JCExpression each :
            value instanceof JCTree.JCNewArray array ? array.elems : List.of(value)) {
          if (each.type != null && each.type.constValue() instanceof String constant) {
            strings.add(constant);
          }
        }
      }
    }
    return strings;
  }
}
