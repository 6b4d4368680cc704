package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import java.util.List;

/** A binding that is still in place at some exits of its body. */
record OpenBinding(Body body, Slot slot, Call bind, List<Leak> leaks, TracedSlot traced) {}
