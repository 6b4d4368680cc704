/** The JVM that runs javac and the rules, and Maven's line to it. */
@NullMarked
package dev.threadlint.gate.worker;

import org.jspecify.annotations.NullMarked;
