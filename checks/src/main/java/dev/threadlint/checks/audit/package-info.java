/** Finds where a jar pins a virtual thread's carrier, and how a project's own code gets there. */
@NullMarked
package dev.threadlint.checks.audit;

import org.jspecify.annotations.NullMarked;
