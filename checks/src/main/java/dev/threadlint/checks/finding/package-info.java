/** What the rules found, as plain data. Nothing here needs javac or Error Prone. */
@NullMarked
package dev.threadlint.checks.finding;

import org.jspecify.annotations.NullMarked;
