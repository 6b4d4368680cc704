/** Reads facts from javac's attributed trees. */
@NullMarked
package dev.threadlint.checks.facts.source;

import org.jspecify.annotations.NullMarked;
