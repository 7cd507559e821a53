package java.util;

import java.io.Serializable;

/** It moves elements between comparisons, so one that throws loses or doubles an element. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public PriorityQueue();

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @*/
    public PriorityQueue(Collection<? extends E> items);

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public PriorityQueue(Comparator<? super E> order);

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && capacity > 0;
      @ signals (IllegalArgumentException) capacity < 1;
      @ assignable \nothing; guarantees strong;
      @*/
    public PriorityQueue(int capacity);

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && capacity > 0;
      @ signals (IllegalArgumentException) capacity < 1;
      @ assignable \nothing; guarantees strong;
      @*/
    public PriorityQueue(int capacity, Comparator<? super E> order);

    /*@ ensures \result == theSize && \result >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @*/
    public int size();

    /*@ ensures \result == (theSize == 0) && theSize >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @*/
    public boolean isEmpty();

    //@ ensures theSize == 0; assignable theSize, theItems, theVersion; guarantees nothrow;
    public void clear();

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theCollection == this && \result.isTracked && !\result.givesEntries;
      @ ensures \result.theSeen == theVersion && \result.theRest == theSize;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public Iterator<E> iterator();

    /*@ ensures \result ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ guarantees strong; pure callback
      @*/
    public boolean contains(Object item);

    /*@ ensures \result && item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error; assignable theSize, theItems, theVersion;
      @ guarantees basic; callback
      @*/
    public boolean add(E item);

    /*@ ensures \result && item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error; assignable theSize, theItems, theVersion;
      @ guarantees basic; callback
      @*/
    public boolean offer(E item);

    /*@ ensures \old(theSize) > 0 ? \result != null && theSize == \old(theSize) - 1
      @     : \result == null && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) \old(theSize) > 0;
      @ assignable theSize, theItems, theVersion; guarantees basic; callback
      @*/
    public E poll();

    //@ ensures (\result == null) == (theSize == 0); guarantees nothrow; pure
    public E peek();
}
