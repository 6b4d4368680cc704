/** How an object is made and set up, and where it goes. */
@NullMarked
package dev.threadlint.checks.analysis.objects;

import org.jspecify.annotations.NullMarked;
