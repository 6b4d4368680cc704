package dev.threadlint.checks.finding;

import java.util.List;

/** Everything that the rules have to say about one source file. */
public record FileResult(List<Finding> findings, List<Suppression> suppressions) {}
