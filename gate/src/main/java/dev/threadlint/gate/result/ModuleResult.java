package dev.threadlint.gate.result;

import dev.threadlint.checks.finding.FileResult;
import java.util.List;

/**
 * The outcome of analysing a module's main or test sources to the end.
 *
 * @param files the result for each source file that has a finding or a suppression
 * @param notices what the user must know of the analysis itself, such as a limit that it hit
 */
public record ModuleResult(List<FileResult> files, Coverage coverage, List<String> notices) {}
