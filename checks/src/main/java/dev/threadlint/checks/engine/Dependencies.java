package dev.threadlint.checks.engine;

import java.util.List;
import java.util.Map;

/**
 * What the results of a run were read from; see {@link Reads} for the subjects.
 *
 * @param basis what every result depends on
 * @param fingerprints for each subject, its state
 * @param files for the first class of each analysed source, its subjects' positions as a {@link
 *     BitSet} in Base64; empty if it read too much to keep track of
 */
public record Dependencies(
    String basis, List<String> subjects, List<Long> fingerprints, Map<String, String> files) {}
