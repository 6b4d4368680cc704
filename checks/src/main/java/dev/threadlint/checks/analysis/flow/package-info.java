/** Questions about one body's control flow. */
@NullMarked
package dev.threadlint.checks.analysis.flow;

import org.jspecify.annotations.NullMarked;
