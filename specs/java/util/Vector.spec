package java.util;

import java.io.Serializable;

/** It counts a change before it checks an index, which ends its iterators. */
public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable,
        Serializable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public Vector();

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @*/
    public Vector(Collection<? extends E> items);

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public Vector(int capacity);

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

    /*@ ensures 0 <= index < theSize;
      @ signals (ArrayIndexOutOfBoundsException) index < 0 || index >= theSize;
      @ guarantees strong; pure
      @*/
    public E get(int index);

    /*@ ensures 0 <= index < theSize;
      @ signals (ArrayIndexOutOfBoundsException) index < 0 || index >= theSize;
      @ guarantees strong; pure
      @*/
    public E elementAt(int index);

    /*@ ensures \result && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public boolean add(E item);

    /*@ ensures \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public void addElement(E item);

    /*@ ensures 0 <= index <= \old(theSize) && theSize == \old(theSize) + 1;
      @ signals (ArrayIndexOutOfBoundsException) index < 0 || index > \old(theSize);
      @ assignable theSize, theItems, theVersion; guarantees basic;
      @*/
    public void add(int index, E item);

    /*@ ensures 0 <= index < \old(theSize) && theSize == \old(theSize) - 1;
      @ signals (ArrayIndexOutOfBoundsException) index < 0 || index >= \old(theSize);
      @ assignable theSize, theItems, theVersion; guarantees basic;
      @*/
    public E remove(int index);

    /*@ ensures theSize == \old(theSize) - (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ assignable theSize, theItems, theVersion; guarantees basic; callback
      @*/
    public boolean remove(Object item);
}
