/** What is known of futures. */
@NullMarked
package dev.threadlint.checks.analysis.futures;

import org.jspecify.annotations.NullMarked;
