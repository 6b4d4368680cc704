/** Lists and fingerprints files, with the few classes that a Maven JVM has loaded anyway. */
@NullMarked
package dev.threadlint.gate.files;

import org.jspecify.annotations.NullMarked;
