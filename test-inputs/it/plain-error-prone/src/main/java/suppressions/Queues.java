package suppressions;

import dev.threadlint.annotations.SuppressThreadlint;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

class Queues {
  @SuppressThreadlint(value = "UnboundedQueue", reason = "Holds one entry for each of 16 shards.")
  final Queue<String> shards = new LinkedBlockingQueue<>();

  @SuppressThreadlint(value = "UnboundedQueue", reason = "Bounded upstream.", until = "2001-01-01")
  final Queue<String> expired = new LinkedBlockingQueue<>();

  @SuppressThreadlint(value = "UnboundedExecutor", reason = "The pool has one caller.")
  final Queue<String> otherRule = new LinkedBlockingQueue<>();

  @SuppressWarnings("UnboundedQueue")
  final Queue<String> withoutReason = new LinkedBlockingQueue<>();

  @SuppressWarnings("all")
  final Queue<String> wholesale = new LinkedBlockingQueue<>();
}
