/** Rewrites that several rules offer. */
@NullMarked
package dev.threadlint.checks.rules.fixes;

import org.jspecify.annotations.NullMarked;
