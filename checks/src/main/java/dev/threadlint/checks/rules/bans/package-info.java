/** Rules about calls that the project itself forbids. */
@NullMarked
package dev.threadlint.checks.rules.bans;

import org.jspecify.annotations.NullMarked;
