package dev.threadlint.checks.model;

import java.util.Locale;

/**
 * What a model can say of a method, type or annotation. In a model file a role is a section name,
 * in lower case with hyphens.
 */
public enum Role {
  // Methods that block whatever they are called on.
  NETWORK_IO,
  HTTP_CALL,
  DATABASE_CALL,
  FILE_IO,
  MESSAGING,
  PROCESS_IO,
  SLEEP,
  /** Waits for a latch, thread, permit, queue or publisher. */
  WAIT,
  /** Waits for its receiver, or if static its first argument, unless that future is done. */
  FUTURE_RESULT,
  /** Waits, and meanwhile gives up its receiver's monitor. */
  MONITOR_WAIT,
  /** Waits, and meanwhile gives up the lock that made its receiver. */
  CONDITION_WAIT,
  /** Does not count as blocking, and its code is not read. Beats every role above. */
  NEVER_BLOCKS,
  /** Blocks the first time only: the JVM remembers the answer, or what it makes stays. */
  BLOCKS_ONCE,
  /** Takes an address of this host, so that to look that up needs no name server. */
  BINDS_ADDRESS,
  /** Waits with no time limit. */
  UNTIMED_WAIT,
  /** Blocks only where the stream, iterable or function that it gives is used. */
  LAZY_RESULT,
  /** A type of future or publisher: a generated method that gives one does not wait. */
  DEFERRED_RESULT,
  /** Starts an HTTP call and does not wait; a wait for what it gives is a wait for that call. */
  ASYNC_HTTP_CALL,
  /** An annotation that injects, or a method that gives, a proxy of a remote service. */
  REMOTE_PROXY,

  // Streams, readers, writers and channels, which block or not by what is behind them.
  /** A type of stream, socket or channel. One that is made from another wraps it. */
  STREAM,
  /** A type of connection, or a part of one, that serves one conversation at a time. */
  CONNECTION,
  /** Blocks if its receiver leads outside the JVM. */
  STREAM_IO,
  /** Blocks if a stream among its arguments leads outside the JVM. */
  ARGUMENT_IO,
  /** A stream type, or a method or constructor that gives a stream, that stays in memory. */
  MEMORY_STREAM,
  FILE_STREAM,
  NETWORK_STREAM,
  PROCESS_STREAM,

  // Callbacks.
  /** Runs the functions among its arguments on this thread before it returns. */
  RUNS_NOW,
  /** Adds its functions to a stream, whose terminal operation runs them. */
  STREAM_STAGE,
  /** Gives an object that holds the functions among its arguments, and those of its receiver. */
  KEEPS_FUNCTION,
  /** Runs the functions that its receiver holds, on this thread. */
  RUNS_KEPT,
  /** Hands the functions among its arguments to another thread. */
  SUBMITS_TASK,
  PERIODIC_TASK,
  PARALLEL_STREAM,
  SEQUENTIAL_STREAM,
  /** Runs its function while it holds a lock inside a concurrent map. */
  MAP_COMPUTE,
  /** Throws nothing that a caller need plan for. */
  NEVER_THROWS,
  /** Throws if the text in its first argument is malformed. */
  PARSES_TEXT,

  // Futures.
  /** Runs a stage on the common pool unless it has an {@code Executor} parameter. */
  ASYNC_STAGE,
  COMMON_POOL,
  /** Ends a builder, and runs its function on the common pool unless that was given an executor. */
  COMMON_POOL_TASK,
  DONE_FUTURE,
  /** Is true only if its receiver is done. */
  DONE_TEST,
  /** Gives a future that is done once all its arguments are. */
  ALL_OF,
  /** Makes its receiver end within a time limit. */
  LIMITS_FUTURE,
  /** Sees the failure of its receiver. */
  HANDLES_FAILURE,

  // Pools and queues.
  /** Makes a new pool that must be shut down. */
  CREATES_POOL,
  SHUTS_DOWN_POOL,
  POOL_WITH_UNBOUNDED_QUEUE,
  POOL_WITH_UNBOUNDED_THREADS,
  VIRTUAL_THREAD_FACTORY,
  DISCARDS_TASKS,
  /** Makes a queue that no argument bounds. */
  UNBOUNDED_QUEUE,
  /** Makes a queue whose capacity is its first argument. */
  SIZED_QUEUE,
  /** Makes an unbounded queue that does not block. */
  CONCURRENT_QUEUE,
  CONCURRENT_MAP,

  // Locks, permits and latches: each acts on its receiver. A label names the mode, such as "read".
  LOCK_ACQUIRE,
  /** Acquires if it returns true, or a stamp other than 0. */
  LOCK_TRY,
  LOCK_RELEASE,
  /** Gives a view of its receiver, such as the read lock. */
  LOCK_VIEW,
  /** Is true if the calling thread holds its receiver. */
  LOCK_HELD_TEST,
  /** Is true if any thread holds its receiver. */
  LOCK_TAKEN_TEST,
  /** A release that does not throw if the calling thread is not the holder. */
  LOCK_FORCED_RELEASE,
  /** An acquisition that expires by itself if its last {@code long} argument is positive. */
  LOCK_LEASE,
  DISTRIBUTED_LOCK,
  /** An annotation whose value names the lock that a field or method needs. */
  GUARDED_BY,
  PERMIT_ACQUIRE,
  PERMIT_TRY,
  PERMIT_RELEASE,
  COUNT_DOWN,

  // Thread-bound state. The first three act on their receiver; for the rest a label names the
  // state.
  THREAD_LOCAL_SET,
  THREAD_LOCAL_GET,
  THREAD_LOCAL_REMOVE,
  /** A thread local type whose {@code set(null)} removes the entry. */
  NULL_REMOVES,
  BINDS_CONTEXT,
  /** Binds the one key that is its first argument. */
  BINDS_CONTEXT_KEY,
  READS_CONTEXT,
  CLEARS_CONTEXT,
  CLEARS_CONTEXT_KEY,
  /** Binds state that its framework, or the object it returns, clears; its code is not read. */
  MANAGED_CONTEXT,
  /** Binds state that its framework clears on a request's thread, but not in a task. */
  REQUEST_CONTEXT,
  /** A callback or annotation that the {@link #CLOSES_SCOPE} of the same label always follows. */
  OPENS_SCOPE,
  CLOSES_SCOPE,
  /** Wraps a task or executor so that thread-bound state travels with the task. */
  PROPAGATES_CONTEXT,

  // Annotations and types of Spring and Jakarta.
  ASYNC,
  TRANSACTIONAL,
  CACHEABLE,
  RETRYABLE,
  /** An annotation by which a proxy limits calls, times them out or breaks their circuit. */
  GUARDS_CALLS,
  /** An annotation of a class whose methods are transactions unless they say otherwise. */
  TRANSACTIONAL_BY_DEFAULT,
  /**
   * A type of a container that also intercepts a bean's calls of its own methods. With the label
   * "rewrites" it intercepts final and static methods too.
   */
  INTERCEPTS_SELF_CALLS,
  /** Marks a class as a bean. */
  BEAN,
  /** A callback or annotation for a bean's start or end. */
  LIFECYCLE,
  /** An annotation by which a framework runs a method for each request, message or tick. */
  HANDLER,
  /** A callback that runs inside a transaction. */
  IN_TRANSACTION,
  AFTER_COMMIT,
  /** Is true if a transaction is open. */
  TRANSACTION_TEST,
  /** A database call that changes rows; with the label "batch", by several statements. */
  DATABASE_WRITE,
  /** A type or annotation whose database calls end in a JDBC driver. */
  JDBC_CLIENT,
  /** A type whose objects one thread has at a time. */
  THREAD_CONFINED,
  /** Makes the messages that its method sends a part of the transaction. */
  JOINS_TRANSACTION,
  /** A type that is valid only while its request lasts. */
  REQUEST_OBJECT,
  /** A method or a type that keeps a request open after its handler has returned. */
  KEEPS_REQUEST,

  // State that threads share.
  /** A type whose objects change even when they are only read. A label chooses the advice. */
  UNSAFE_TO_SHARE,
  /** A method of such a type that leaves its object as it is. */
  ONLY_READS,
  /** A type of collection or map that is not thread-safe. */
  PLAIN_COLLECTION,
  /** Changes the collection or map that is its receiver. */
  CHANGES_COLLECTION,
  /** Goes through all of its receiver; with the label "view", only gives a view of it. */
  ITERATES_COLLECTION,
  /** Marks a class that has one object; with the label "passive", threads use only callbacks. */
  SINGLETON,
  /** An annotation that gives a bean an object for each use, request or session. */
  NARROW_SCOPE,
  /** An annotation by which a framework sets a field, or calls a setter, at the start. */
  INJECTS,
  /** A callback that a framework runs on many threads. */
  CONCURRENT_CALLBACK,
  /** A type whose objects are costly to make; with the label "sized", a method for a buffer. */
  COSTLY,

  // Event loops and virtual threads.
  /** A callback or annotation by which a framework runs a method on an event loop. */
  EVENT_LOOP,
  /** Moves work from an event loop to threads that may block. */
  LEAVES_EVENT_LOOP,
  /** Runs its functions on whichever thread its publisher signals on. */
  REACTIVE_STAGE,
  /** A scheduler or client that signals on threads that must not block. */
  NON_BLOCKING_THREADS,
  /** Runs its task on a new virtual thread. */
  VIRTUAL_TASK,
  /** A method or annotation that limits how many calls run at once, or in a given time. */
  LIMITS_CALLS,
  /** Binds or reads a scoped value. */
  SCOPED_VALUE,

  /** Begins or ends a transaction by hand. */
  TRANSACTION_BOUNDARY,
  /** A call that the project forbids. The label is the project's advice. */
  FORBIDDEN,

  /** An annotation that a generator puts on the code that it writes. */
  GENERATED;

  /** Whether a method with this role blocks, whatever it is given. */
  public boolean blocks() {
    return compareTo(WAIT) <= 0;
  }

  /** The section name in a model file. */
  public String section() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Whether a type as a whole can have this role. */
  boolean describesTypes() {
    return switch (this) {
      case STREAM,
          CONNECTION,
          DEFERRED_RESULT,
          MEMORY_STREAM,
          FILE_STREAM,
          NETWORK_STREAM,
          PROCESS_STREAM,
          CONCURRENT_MAP,
          DISTRIBUTED_LOCK,
          NULL_REMOVES,
          PROPAGATES_CONTEXT,
          LIFECYCLE,
          INTERCEPTS_SELF_CALLS,
          REQUEST_OBJECT,
          JDBC_CLIENT,
          THREAD_CONFINED,
          UNSAFE_TO_SHARE,
          PLAIN_COLLECTION,
          SINGLETON,
          COSTLY,
          NON_BLOCKING_THREADS,
          VIRTUAL_TASK,
          KEEPS_REQUEST ->
          true;
      default -> false;
    };
  }
}
