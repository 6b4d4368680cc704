/** What a call runs: its targets, its callbacks, and whatever those reach in turn. */
@NullMarked
package dev.threadlint.checks.analysis.calls;

import org.jspecify.annotations.NullMarked;
