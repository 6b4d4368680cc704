/** The rules about concurrent maps. */
@NullMarked
package dev.threadlint.checks.rules.maps;

import org.jspecify.annotations.NullMarked;
