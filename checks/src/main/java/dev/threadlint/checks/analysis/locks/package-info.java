/** Monitors and explicit locks: which one a step takes or releases, and which are held. */
@NullMarked
package dev.threadlint.checks.analysis.locks;

import org.jspecify.annotations.NullMarked;
