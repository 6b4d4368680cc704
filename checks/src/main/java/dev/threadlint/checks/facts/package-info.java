/** What code does, in one form whether it was read from a syntax tree or from a class file. */
@NullMarked
package dev.threadlint.checks.facts;

import org.jspecify.annotations.NullMarked;
