/** Reads what Spring Boot's configuration files say about threads. */
@NullMarked
package dev.threadlint.gate.spring;

import org.jspecify.annotations.NullMarked;
