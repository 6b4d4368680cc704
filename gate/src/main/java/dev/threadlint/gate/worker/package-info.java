/** The JVM that runs the rules, and the build tool's line to it. */
@NullMarked
package dev.threadlint.gate.worker;

import org.jspecify.annotations.NullMarked;
