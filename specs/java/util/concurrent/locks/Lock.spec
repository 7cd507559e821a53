package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;

public interface Lock {
    /** How often this thread holds the lock. */
    //@ instance ghost counted int theHolds;

    /*@ ensures \old(theHolds) >= 0 && theHolds == \old(theHolds) + 1;
      @ assignable theHolds; guarantees nothrow;
      @ calls \nothing;
      @*/
    void lock();

    /*@ ensures \old(theHolds) >= 0 && theHolds == \old(theHolds) + 1;
      @ ensures Thread.MAIN.interrupted == \old(Thread.MAIN.interrupted);
      @ signals (InterruptedException) theHolds == \old(theHolds) && !Thread.MAIN.interrupted;
      @ assignable theHolds, Thread.MAIN.interrupted; guarantees basic;
      @ calls \nothing;
      @*/
    void lockInterruptibly() throws InterruptedException;

    /*@ ensures \old(theHolds) >= 0 && theHolds == \old(theHolds) + (\result ? 1 : 0);
      @ assignable theHolds; guarantees nothrow;
      @ calls \nothing;
      @*/
    boolean tryLock();

    /*@ requires unit != null;
      @ ensures \old(theHolds) >= 0 && theHolds == \old(theHolds) + (\result ? 1 : 0);
      @ ensures Thread.MAIN.interrupted == \old(Thread.MAIN.interrupted);
      @ signals (InterruptedException) theHolds == \old(theHolds) && !Thread.MAIN.interrupted;
      @ assignable theHolds, Thread.MAIN.interrupted; guarantees basic;
      @ also
      @ requires unit == null;
      @ ensures false; signals_only NullPointerException; assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    boolean tryLock(long time, TimeUnit unit) throws InterruptedException;

    /*@ ensures \old(theHolds) > 0 && theHolds == \old(theHolds) - 1;
      @ signals (IllegalMonitorStateException) theHolds <= 0;
      @ assignable theHolds; guarantees strong;
      @ calls \nothing;
      @*/
    void unlock();

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theLock == this;
      @ signals (UnsupportedOperationException) !(this instanceof ReentrantLock);
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    Condition newCondition();
}
