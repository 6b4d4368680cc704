/** Makes and builds the Maven projects that are measured. */
@NullMarked
package dev.threadlint.benchmarks.project;

import org.jspecify.annotations.NullMarked;
