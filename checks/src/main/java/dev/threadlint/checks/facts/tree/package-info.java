/** Reads facts from javac's attributed trees. */
@NullMarked
package dev.threadlint.checks.facts.tree;

import org.jspecify.annotations.NullMarked;
