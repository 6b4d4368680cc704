/** Where values come from, seen through fields, getters and factories. */
@NullMarked
package dev.threadlint.checks.analysis.values;

import org.jspecify.annotations.NullMarked;
