package dev.threadlint.gate.worker;

import dev.threadlint.gate.result.ModuleResult;
import org.jspecify.annotations.Nullable;

/** What a worker sends back: a result, or the reason why there is none. */
record Answer(@Nullable ModuleResult result, @Nullable String failure) {}
