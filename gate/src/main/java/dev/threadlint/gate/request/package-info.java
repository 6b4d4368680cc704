/** What is to be analysed, and how, as plain data. */
@NullMarked
package dev.threadlint.gate.request;

import org.jspecify.annotations.NullMarked;
