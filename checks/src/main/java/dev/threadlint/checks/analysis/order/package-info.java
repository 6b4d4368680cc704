/** The order in which a module takes its locks, and the cycles in it. */
@NullMarked
package dev.threadlint.checks.analysis.order;

import org.jspecify.annotations.NullMarked;
