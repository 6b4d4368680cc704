/** How HTTP clients are set up. */
@NullMarked
package dev.threadlint.checks.analysis.http;

import org.jspecify.annotations.NullMarked;
