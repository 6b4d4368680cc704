/** What a build tool tells of a module's compilation, and the Java files that follow from it. */
@NullMarked
package dev.threadlint.gate.sources;

import org.jspecify.annotations.NullMarked;
