package dev.threadlint.checks.audit;

import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import java.util.List;

/**
 * A region of a library that blocks while it holds a monitor.
 *
 * @param type the class that holds the monitor
 * @param inTask whether it is in a lambda that the method submits, and so not on its caller's
 *     thread
 * @param message the fault, in one clause
 * @param rank 0 for a remote call, and higher for what does less harm
 * @param chain from the region down to the call that blocks
 * @param subclasses if only some subclasses block in it, those
 */
public record Pin(
    RuleId rule,
    String type,
    String method,
    String descriptor,
    boolean inTask,
    String message,
    Harm harm,
    int rank,
    List<Hop> chain,
    Evidence evidence,
    List<String> subclasses) {}
