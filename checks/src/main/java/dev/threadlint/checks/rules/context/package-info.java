/** Rules about state that is bound to a thread. */
@NullMarked
package dev.threadlint.checks.rules.context;

import org.jspecify.annotations.NullMarked;
