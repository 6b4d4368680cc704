/** Rules about thread pools and their queues. */
@NullMarked
package dev.threadlint.checks.rules.pools;

import org.jspecify.annotations.NullMarked;
