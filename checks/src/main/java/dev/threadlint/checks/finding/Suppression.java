package dev.threadlint.checks.finding;

import dev.threadlint.checks.catalog.RuleId;
import org.jspecify.annotations.Nullable;

/**
 * A valid suppression of one rule.
 *
 * @param member the annotated declaration, in the form of {@link Finding#member}
 * @param until the last day on which it holds, as {@code yyyy-MM-dd}; null if it has no end
 * @param covered how many findings it hides
 * @param firstLine where the annotated declaration starts
 * @param lastLine where it ends
 */
public record Suppression(
    RuleId rule,
    Location location,
    String member,
    String reason,
    @Nullable String until,
    int covered,
    int firstLine,
    int lastLine) {}
