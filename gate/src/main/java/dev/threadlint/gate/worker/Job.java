package dev.threadlint.gate.worker;

import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.request.Request;

/** What Maven sends to a worker, as one line of JSON on its standard input. */
record Job(Request request, Keys keys) {}
