/** What is kept between runs, and the keys that say when it still holds. */
@NullMarked
package dev.threadlint.gate.cache;

import org.jspecify.annotations.NullMarked;
