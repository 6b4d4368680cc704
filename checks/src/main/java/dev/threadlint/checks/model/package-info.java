/** Knowledge of libraries, read from text files that users can add to. */
@NullMarked
package dev.threadlint.checks.model;

import org.jspecify.annotations.NullMarked;
