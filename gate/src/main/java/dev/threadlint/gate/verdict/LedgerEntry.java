package dev.threadlint.gate.verdict;

import dev.threadlint.checks.catalog.RuleId;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A suppression, as the reports list it.
 *
 * @param until the last day on which it holds; null if it has no end
 * @param covered how many findings it hides
 */
public record LedgerEntry(
    RuleId rule, Place place, String member, String reason, @Nullable String until, int covered)
    implements Serializable {}
