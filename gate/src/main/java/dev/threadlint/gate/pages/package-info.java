/** The rules' pages of the manual, which the plugin's jar carries. */
@NullMarked
package dev.threadlint.gate.pages;

import org.jspecify.annotations.NullMarked;
