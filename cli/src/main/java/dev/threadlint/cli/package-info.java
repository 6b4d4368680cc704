/** The gate on the command line. */
@NullMarked
package dev.threadlint.cli;

import org.jspecify.annotations.NullMarked;
