/** The plugin, its tasks, and everything else that knows Gradle's types. */
@NullMarked
package dev.threadlint.gradle;

import org.jspecify.annotations.NullMarked;
