/** Rules about suppressions. */
@NullMarked
package dev.threadlint.checks.rules.suppression;

import org.jspecify.annotations.NullMarked;
