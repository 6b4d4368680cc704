/**
 * What only a source file tells: exact places, member names and suppressions. It parses, through
 * javac's public API, and never attributes.
 */
@NullMarked
package dev.threadlint.checks.source;

import org.jspecify.annotations.NullMarked;
