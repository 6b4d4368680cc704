/** What a rule is given and what it reports. */
@NullMarked
package dev.threadlint.checks.engine;

import org.jspecify.annotations.NullMarked;
