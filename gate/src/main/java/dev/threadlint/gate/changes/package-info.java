/** Which lines a branch has changed, as git sees it. */
@NullMarked
package dev.threadlint.gate.changes;

import org.jspecify.annotations.NullMarked;
