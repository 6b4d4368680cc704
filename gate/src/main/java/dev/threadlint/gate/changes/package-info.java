/** What a branch has changed: which files, as git sees it, and which members of them. */
@NullMarked
package dev.threadlint.gate.changes;

import org.jspecify.annotations.NullMarked;
