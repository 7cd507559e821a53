package java.util;

import java.io.Serializable;

public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable,
        Serializable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public ArrayDeque();

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @*/
    public ArrayDeque(Collection<? extends E> items);

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public ArrayDeque(int capacity);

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
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public boolean add(E item);

    /*@ ensures \result && item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public boolean offer(E item);

    /*@ ensures \result && item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public boolean offerFirst(E item);

    /*@ ensures \result && item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public boolean offerLast(E item);

    /*@ ensures item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public void addFirst(E item);

    /*@ ensures item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public void addLast(E item);

    /*@ ensures item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public void push(E item);

    /*@ ensures \result != null && \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public E remove();

    /*@ ensures \result != null && \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public E removeFirst();

    /*@ ensures \result != null && \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public E removeLast();

    /*@ ensures \result != null && \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public E pop();

    /*@ ensures \old(theSize) > 0 ? \result != null && theSize == \old(theSize) - 1
      @     : \result == null && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public E poll();

    /*@ ensures \old(theSize) > 0 ? \result != null && theSize == \old(theSize) - 1
      @     : \result == null && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public E pollFirst();

    /*@ ensures \old(theSize) > 0 ? \result != null && theSize == \old(theSize) - 1
      @     : \result == null && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public E pollLast();

    /*@ ensures \result != null && theSize > 0;
      @ signals (NoSuchElementException) theSize == 0;
      @ guarantees strong; pure
      @*/
    public E element();

    /*@ ensures \result != null && theSize > 0;
      @ signals (NoSuchElementException) theSize == 0;
      @ guarantees strong; pure
      @*/
    public E getFirst();

    /*@ ensures \result != null && theSize > 0;
      @ signals (NoSuchElementException) theSize == 0;
      @ guarantees strong; pure
      @*/
    public E getLast();

    //@ ensures (\result == null) == (theSize == 0); guarantees nothrow; pure
    public E peek();

    //@ ensures (\result == null) == (theSize == 0); guarantees nothrow; pure
    public E peekFirst();

    //@ ensures (\result == null) == (theSize == 0); guarantees nothrow; pure
    public E peekLast();

    /*@ ensures \result ? theSize == \old(theSize) - 1 : theSize == \old(theSize)
      @     && theVersion == \old(theVersion);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ assignable theSize, theItems, theVersion; guarantees strong; callback
      @*/
    public boolean remove(Object item);
}
