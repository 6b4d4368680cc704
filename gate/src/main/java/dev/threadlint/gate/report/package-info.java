/** The report files, and what GitHub Actions shows of them. */
@NullMarked
package dev.threadlint.gate.report;

import org.jspecify.annotations.NullMarked;
