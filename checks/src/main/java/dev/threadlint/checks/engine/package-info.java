/**
 * Runs the rules over a source file and judges suppressions, for the gate and for plain Error
 * Prone.
 */
@NullMarked
package dev.threadlint.checks.engine;

import org.jspecify.annotations.NullMarked;
