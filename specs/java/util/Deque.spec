package java.util;

public interface Deque<E> extends Queue<E> {
    /*@ ensures theOwner == this ==> theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    void addFirst(E item);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    void addLast(E item);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    void push(E item);

    /*@ ensures theOwner == this ==> \result && theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    boolean add(E item);

    /*@ ensures theOwner == this ==> \result && theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    boolean offer(E item);

    /*@ ensures theOwner == this ==> \result && theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    boolean offerFirst(E item);

    /*@ ensures theOwner == this ==> \result && theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    boolean offerLast(E item);

    /*@ ensures theOwner == this ==> \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    E remove();

    /*@ ensures theOwner == this ==> \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    E removeFirst();

    /*@ ensures theOwner == this ==> \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    E removeLast();

    /*@ ensures theOwner == this ==> \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    E pop();

    /*@ ensures theOwner == this ==> (\old(theSize) > 0 ? theSize == \old(theSize) - 1
      @     : theSize == 0 && \result == null);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    E poll();

    /*@ ensures theOwner == this ==> (\old(theSize) > 0 ? theSize == \old(theSize) - 1
      @     : theSize == 0 && \result == null);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    E pollFirst();

    /*@ ensures theOwner == this ==> (\old(theSize) > 0 ? theSize == \old(theSize) - 1
      @     : theSize == 0 && \result == null);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @*/
    E pollLast();

    /*@ ensures theOwner == this ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ guarantees strong; pure
      @*/
    E getFirst();

    /*@ ensures theOwner == this ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ guarantees strong; pure
      @*/
    E getLast();

    /*@ ensures theOwner == this && theSize == 0 ==> \result == null;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ guarantees strong; pure
      @*/
    E peekFirst();

    /*@ ensures theOwner == this && theSize == 0 ==> \result == null;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ guarantees strong; pure
      @*/
    E peekLast();
}
