/** Tasks and their threads: how they fail, and what becomes of an interrupt. */
@NullMarked
package dev.threadlint.checks.analysis.threads;

import org.jspecify.annotations.NullMarked;
