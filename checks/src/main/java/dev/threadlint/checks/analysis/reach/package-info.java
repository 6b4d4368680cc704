/** What a call reaches at any depth, and by which chain. */
@NullMarked
package dev.threadlint.checks.analysis.reach;

import org.jspecify.annotations.NullMarked;
