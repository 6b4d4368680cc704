package dev.threadlint.checks.finding;

import dev.threadlint.checks.catalog.Harm;
import org.jspecify.annotations.Nullable;

/**
 * How sure and how bad a fault is.
 *
 * @param evidence that of its weakest link
 * @param cause the lock or other place that it shares with further faults of its rule, which users
 *     see as one; null if it stands alone
 */
public record Grade(Evidence evidence, Harm harm, @Nullable Location cause) {}
