/** Audits a project's jars for monitors that pin a virtual thread's carrier. */
@NullMarked
package dev.threadlint.gate.audit;

import org.jspecify.annotations.NullMarked;
