package dev.threadlint.gate.worker;

import dev.threadlint.gate.audit.AuditResult;
import org.jspecify.annotations.Nullable;

/** What a worker sends back for an audit: a result, or the reason why there is none. */
record AuditAnswer(@Nullable AuditResult result, @Nullable String failure) {
  /** What comes before the JSON of an audit's request, to tell it from a {@link Job}. */
  static final String MARK = "audit ";
}
