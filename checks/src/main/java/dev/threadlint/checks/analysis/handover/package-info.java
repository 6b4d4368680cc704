/** Work that code hands to another thread: where it is written, who submits it, and who waits. */
@NullMarked
package dev.threadlint.checks.analysis.handover;

import org.jspecify.annotations.NullMarked;
