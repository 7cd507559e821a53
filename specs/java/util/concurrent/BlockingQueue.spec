package java.util.concurrent;

import java.util.Queue;

/** A call that waits returns by the work of other threads, so it says nothing of the size. */
public interface BlockingQueue<E> extends Queue<E> {
    /*@ signals_only RuntimeException, Error, InterruptedException;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, Thread.MAIN.interrupted;
      @ guarantees basic; callback
      @ calls item.compareTo, \held(this).compare; adds
      @*/
    void put(E item) throws InterruptedException;

    /*@ signals (RuntimeException) true; signals (Error) true;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, Thread.MAIN.interrupted;
      @ guarantees basic; callback
      @ calls each.compareTo, \held(this).{compare, compareTo, getDelay};
      @ covers "take* poll*(long,TimeUnit) offer*(*,long,TimeUnit) putFirst putLast";
      @*/
    private void await(Object each);

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "remainingCapacity";
    private void measure();

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow; calls \nothing;
      @ covers "new() new(boolean)";
      @*/
    private void make();

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ signals (IllegalArgumentException) true;
      @ assignable \nothing; guarantees strong; calls \nothing;
      @ covers "new(int) new(int,boolean)";
      @*/
    private void makeBounded();
}
