package dev.threadlint.checks.facts;

import java.util.List;

/**
 * Where a step stands.
 *
 * @param origin the tree or instruction
 * @param monitors the {@code synchronized} blocks of the same body around it, outermost first
 * @param caught the exception types that {@code catch} clauses around it take
 * @param inFinally whether it is part of a {@code finally} block
 */
public record Site(Object origin, List<Step> monitors, List<String> caught, boolean inFinally) {}
