/** The user's files: where they lie in the repository, their text, and safe writing. */
@NullMarked
package dev.threadlint.gate.checkout;

import org.jspecify.annotations.NullMarked;
