/** The goals, and everything else that knows Maven's types. */
@NullMarked
package dev.threadlint.maven;

import org.jspecify.annotations.NullMarked;
