package java.util;

public interface Deque<E> extends Queue<E> {
    /*@ ensures theOwner == this ==> theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isBounded || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing; adds
      @*/
    void addFirst(E item);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isBounded || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing; adds
      @*/
    void addLast(E item);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isBounded || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing; adds
      @*/
    void push(E item);

    /*@ ensures theOwner == this ==> \result && theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isBounded || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing; adds
      @*/
    boolean add(E item);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + (\result ? 1 : 0);
      @ ensures theOwner == this && !isBounded ==> \result;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing; adds
      @*/
    boolean offer(E item);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + (\result ? 1 : 0);
      @ ensures theOwner == this && !isBounded ==> \result;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing; adds
      @*/
    boolean offerFirst(E item);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + (\result ? 1 : 0);
      @ ensures theOwner == this && !isBounded ==> \result;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || item == null;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing; adds
      @*/
    boolean offerLast(E item);

    /*@ ensures theOwner == this ==> \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing;
      @*/
    E remove();

    /*@ ensures theOwner == this ==> \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing;
      @*/
    E removeFirst();

    /*@ ensures theOwner == this ==> \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing;
      @*/
    E removeLast();

    /*@ ensures theOwner == this ==> \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing;
      @*/
    E pop();

    /*@ ensures theOwner == this ==> (\old(theSize) > 0 ? theSize == \old(theSize) - 1
      @     : theSize == 0 && \result == null);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing;
      @*/
    E poll();

    /*@ ensures theOwner == this ==> (\old(theSize) > 0 ? theSize == \old(theSize) - 1
      @     : theSize == 0 && \result == null);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing;
      @*/
    E pollFirst();

    /*@ ensures theOwner == this ==> (\old(theSize) > 0 ? theSize == \old(theSize) - 1
      @     : theSize == 0 && \result == null);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \nothing;
      @*/
    E pollLast();

    /*@ ensures theOwner == this ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ guarantees strong; pure
      @ calls \nothing;
      @*/
    E getFirst();

    /*@ ensures theOwner == this ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ guarantees strong; pure
      @ calls \nothing;
      @*/
    E getLast();

    /*@ ensures theOwner == this && theSize == 0 ==> \result == null;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ guarantees strong; pure
      @ calls \nothing;
      @*/
    E peekFirst();

    /*@ ensures theOwner == this && theSize == 0 ==> \result == null;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ guarantees strong; pure
      @ calls \nothing;
      @*/
    E peekLast();
}
