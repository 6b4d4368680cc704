package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.Pick;
import java.util.List;

/** A source that could hold a finding, with its classes and the part that must be attributed. */
record Candidate(Source source, List<String> classes, Pick pick) {}
