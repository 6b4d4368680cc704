/** Rules about fields and collections that several threads use. */
@NullMarked
package dev.threadlint.checks.rules.sharing;

import org.jspecify.annotations.NullMarked;
