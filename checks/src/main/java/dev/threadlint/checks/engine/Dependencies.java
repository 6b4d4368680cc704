package dev.threadlint.checks.engine;

import java.util.List;

/**
 * What the results of a run were read from; see {@link Reads} for the subjects.
 *
 * @param basis what every result depends on
 * @param subjects the names of the subjects
 * @param fingerprints for each subject, its state
 * @param edges for each subject, the positions of those that it depends on
 */
public record Dependencies(
    String basis, List<String> subjects, List<Long> fingerprints, List<List<Integer>> edges) {}
