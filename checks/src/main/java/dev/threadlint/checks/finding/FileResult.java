package dev.threadlint.checks.finding;

import java.util.List;

/**
 * Everything that the rules have to say about one source file.
 *
 * @param generated the findings that are left out, as they stand under a generator's annotation
 */
public record FileResult(
    List<Finding> findings, List<Suppression> suppressions, List<Finding> generated) {}
