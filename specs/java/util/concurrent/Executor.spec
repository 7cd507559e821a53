package java.util.concurrent;

import surety.Outside;

/** A task counts as run when it is handed over, and again whenever an executor is used. */
public interface Executor {
    /** Where its tasks wait. */
    //@ instance ghost final BlockingQueue theQueue;

    /*@ signals_only RuntimeException, Error;
      @ assignable Outside.theTasks, theQueue.theSize, theQueue.theItems, theQueue.theVersion;
      @ guarantees basic; calls this.*, task.run, \escaped;
      @*/
    void execute(Runnable task);

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    /*@ covers "isShutdown isTerminated ThreadPoolExecutor.get*PoolSize",
      @     "ThreadPoolExecutor.getActiveCount ThreadPoolExecutor.getQueue";
      @*/
    private void ask();

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong; calls \escaped;
      @ covers "*ThreadPoolExecutor.new";
      @*/
    private static void make(Object each);

    /*@ ensures \result != null; signals (RuntimeException) true; signals (Error) true;
      @ assignable Outside.theTasks, theQueue.theSize, theQueue.theItems, theQueue.theVersion,
      @     Thread.MAIN.interrupted;
      @ guarantees basic; calls this.*, each.{run, call, iterator}, \held(each).call, \escaped;
      @ covers "submit schedule* invokeAll shutdownNow !ForkJoinPool.*";
      @*/
    private Object submit(Object each);

    /*@ signals (RuntimeException) true; signals (Error) true;
      @ assignable Outside.theTasks, theQueue.theSize, theQueue.theItems, theQueue.theVersion,
      @     Thread.MAIN.interrupted;
      @ guarantees basic; calls this.*, \escaped;
      @ covers "shutdown awaitTermination *Executor.set* allowCoreThreadTimeOut prestart*";
      @*/
    private void control(Object each);
}
