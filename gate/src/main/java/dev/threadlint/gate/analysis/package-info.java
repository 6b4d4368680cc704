/** Takes a module from its sources and classes to a result: picking, javac and the rules. */
@NullMarked
package dev.threadlint.gate.analysis;

import org.jspecify.annotations.NullMarked;
