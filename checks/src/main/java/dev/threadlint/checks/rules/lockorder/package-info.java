/** The rule about the order of locks, and its graph. */
@NullMarked
package dev.threadlint.checks.rules.lockorder;

import org.jspecify.annotations.NullMarked;
