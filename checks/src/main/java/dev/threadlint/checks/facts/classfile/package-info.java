/** Reads facts from class files, with ASM. */
@NullMarked
package dev.threadlint.checks.facts.classfile;

import org.jspecify.annotations.NullMarked;
