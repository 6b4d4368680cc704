/** The rules as Error Prone checks, on facts from javac's trees. */
@NullMarked
package dev.threadlint.checks.errorprone;

import org.jspecify.annotations.NullMarked;
