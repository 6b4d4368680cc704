/** Rules about HTTP clients. */
@NullMarked
package dev.threadlint.checks.rules.http;

import org.jspecify.annotations.NullMarked;
