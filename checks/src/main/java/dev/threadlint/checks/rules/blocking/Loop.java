package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.finding.Evidence;

/**
 * A thread that must not block.
 *
 * @param thread how a message names it
 * @param remedy its framework's way off it
 * @param evidence that the code runs on it
 */
record Loop(String thread, String remedy, Evidence evidence) {
  private static final String REACTOR =
      "Chain a non-blocking call, or wrap this one in"
          + " Mono.fromCallable(…).subscribeOn(Schedulers.boundedElastic()).";

  static final Loop NETTY =
      new Loop(
          "Netty's event loop",
          "Add a listener instead of waiting, and hand blocking work to an executor.",
          Evidence.SHOWN);
  static final Loop VERTX =
      new Loop(
          "a Vert.x event loop",
          "Use an asynchronous client, or move the call into executeBlocking.",
          Evidence.SHOWN);
  static final Loop WEBFLUX = reactor("WebFlux's event loop");

  static Loop reactor(String thread) {
    return new Loop(thread, REACTOR, Evidence.SHOWN);
  }

  Loop restingOn(Evidence link) {
    return new Loop(thread, remedy, evidence.and(link));
  }
}
