/** What analysing a module gave, as plain data. */
@NullMarked
package dev.threadlint.gate.result;

import org.jspecify.annotations.NullMarked;
