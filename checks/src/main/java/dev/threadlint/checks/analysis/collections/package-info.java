/** What is known of concurrent maps and parallel streams. */
@NullMarked
package dev.threadlint.checks.analysis.collections;

import org.jspecify.annotations.NullMarked;
