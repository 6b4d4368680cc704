/** Runs the rules: on the classes of one source file, and on a compiled module. */
@NullMarked
package dev.threadlint.checks.driver;

import org.jspecify.annotations.NullMarked;
