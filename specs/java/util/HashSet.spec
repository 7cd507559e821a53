package java.util;

import java.io.Serializable;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public HashSet();

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @*/
    public HashSet(Collection<? extends E> items);

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public HashSet(int capacity);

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

    /*@ requires Collection.sortsSafely(item);
      @ ensures \result ? \old(theSize) >= 0 && theSize == \old(theSize) + 1 : theSize > 0
      @     && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(item);
      @ ensures \result ? theSize == \old(theSize) + 1 : theSize > 0 && theSize == \old(theSize)
      @     && theVersion == \old(theVersion);
      @ signals_only RuntimeException, Error; assignable theSize, theItems, theVersion;
      @ guarantees basic; callback
      @*/
    public boolean add(E item);

    /*@ ensures \result ? \old(theSize) > 0 && theSize == \old(theSize) - 1
      @     : theSize == \old(theSize) && theVersion == \old(theVersion);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ assignable theSize, theItems, theVersion; guarantees strong; callback
      @*/
    public boolean remove(Object item);
}
