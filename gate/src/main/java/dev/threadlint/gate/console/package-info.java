/** What the gate prints in a build's log. */
@NullMarked
package dev.threadlint.gate.console;

import org.jspecify.annotations.NullMarked;
