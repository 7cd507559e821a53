package java.util.concurrent;

import surety.Outside;

/**
 * A future, like an executor, runs callbacks that were handed to others: completing one completes
 * those that depend on it.
 */
final class PackageDefaults extends surety.Exceptions {
    //@ ensures \result != null; assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "ThreadLocalRandom.current CompletableFuture.completedFuture";
    private static Object find(Object each);

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    /*@ covers "*Policy.new CompletableFuture.new Semaphore.new Semaphore.availablePermits",
      @     "CountDownLatch.getCount ConcurrentLinked*.new() TimeUnit.to*(long)",
      @     "*Future*.isDone *Future*.isCancelled isCompletedExceptionally";
      @*/
    private static void ask(Object each);

    //@ signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \nothing;
    /*@ covers "TimeUnit.convert CountDownLatch.new ThreadLocalRandom.nextInt",
      @     "ThreadLocalRandom.nextLong ThreadLocalRandom.nextDouble";
      @*/
    private static void examine(Object each);

    //@ assignable Outside.theTasks; guarantees nothrow; calls \nothing;
    /*@ covers "CountDownLatch.countDown Semaphore.release() Semaphore.tryAcquire()",
      @     "Semaphore.acquireUninterruptibly() Semaphore.drainPermits";
      @*/
    private static void signal(Object each);

    /*@ signals (IllegalArgumentException) true; assignable Outside.theTasks; guarantees strong;
      @ calls \nothing;
      @ covers "Semaphore.release Semaphore.acquireUninterruptibly Semaphore.tryAcquire(int)";
      @*/
    private static void count(Object each);

    /*@ signals (RuntimeException) true; assignable Outside.theTasks, Thread.MAIN.interrupted;
      @ guarantees basic; calls \nothing;
      @ covers "Semaphore.acquire Semaphore.tryAcquire CountDownLatch.await";
      @*/
    private static void await(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls \escaped;
      @ covers "Executors.new*ThreadPool Executors.newSingleThread* Executors.defaultThreadFactory";
      @*/
    private static Object makeExecutor(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true; signals (Error) true;
      @ assignable Outside.theTasks; guarantees basic; calls each.*, \escaped;
      @ covers "CompletableFuture.then* CompletableFuture.when* CompletableFuture.handle*",
      @     "CompletableFuture.exceptionally* CompletableFuture.*Async CompletableFuture.a*Of",
      @     "!CompletableFuture.*(*Executor)";
      @*/
    private static Object chain(Object each);

    // A fork-join task may be run by the thread that waits for it.
    /*@ signals (RuntimeException) true; signals (Error) true;
      @ assignable Outside.theTasks, Thread.MAIN.interrupted; guarantees basic;
      @ calls each.*, \escaped;
      @ covers "*Future*.get *Future*.cancel CompletableFuture.join CompletableFuture.getNow",
      @     "CompletableFuture.complete CompletableFuture.completeExceptionally";
      @*/
    private static void complete(Object each);
}
