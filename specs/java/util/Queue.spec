package java.util;

/** A priority queue is left in disorder by a comparison that throws, so no change is strong. */
public interface Queue<E> extends Collection<E> {
    /** Whether it may keep back elements that are not yet due, as a DelayQueue does. */
    //@ instance ghost final boolean withholds;

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees basic;
      @ callback
      @ calls item.compareTo, \held(this).{compare, offer}; adds
      @*/
    boolean offer(E item);

    /*@ ensures theOwner == this ==> theSize == (\old(theSize) > 0 ? \old(theSize) - 1 : 0) ||
      @     withholds && \result == null && theSize == \old(theSize);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees basic;
      @ callback
      @ calls \held(this).{compare, compareTo, getDelay, poll};
      @*/
    E poll();

    /*@ ensures theOwner == this ==> \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees basic;
      @ callback
      @ calls this.poll, \held(this).{compare, compareTo, getDelay, remove};
      @*/
    E remove();

    /*@ ensures theOwner == this && theSize == 0 ==> \result == null;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ guarantees strong; pure
      @ calls \held(this).peek;
      @*/
    E peek();

    /*@ ensures theOwner == this ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ guarantees strong; pure
      @ calls this.peek, \held(this).element;
      @*/
    E element();
}
