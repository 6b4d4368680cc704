package dev.threadlint.checks.catalog;

/** A switch that changes what a rule reports. It is off unless a preset or the user turns it on. */
public enum Option {
  /** The code runs on virtual threads on JDK 21 to 23, where a monitor pins its carrier. */
  PINNING("pinning"),
  /** The user has set {@link #PINNING} to false, and so needs no advice on it. */
  PINNING_DECLINED("pinningDeclined"),
  /**
   * Spring runs requests, listeners and tasks on virtual threads. The gate reads that from Spring's
   * configuration, so only users of plain Error Prone set it.
   */
  VIRTUAL_THREADS("virtualThreads"),
  /** Spring's advice is woven in by AspectJ, so self-calls are advised. */
  ASPECTJ("aspectj"),
  /** {@code ConcurrentLinkedQueue} and {@code ConcurrentLinkedDeque} count as unbounded queues. */
  CONCURRENT_QUEUES("concurrentQueues"),
  /** Rules also report the shapes that are often harmless. The strict preset turns it on. */
  THOROUGH("thorough");

  private final String key;

  Option(String key) {
    this.key = key;
  }

  /** The name that users write. */
  public String key() {
    return key;
  }
}
