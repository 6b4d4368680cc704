/** The rule about queues with no capacity. */
@NullMarked
package dev.threadlint.checks.rules.queues;

import org.jspecify.annotations.NullMarked;
