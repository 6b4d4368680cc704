/** The names, levels and options of the rules. Nothing here needs javac or Error Prone. */
@NullMarked
package dev.threadlint.checks.catalog;

import org.jspecify.annotations.NullMarked;
