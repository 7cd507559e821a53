package java.util;

import java.io.Serializable;

public class LinkedList<E> extends AbstractList<E> implements List<E>, Deque<E>, Cloneable,
        Serializable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public LinkedList();

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @*/
    public LinkedList(Collection<? extends E> items);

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

    /*@ requires 0 <= index < theSize;
      @ ensures \result == (Object) theItems[index];
      @ accessible theSize, theItems; guarantees nothrow;
      @ also
      @ requires index < 0 || index >= theSize;
      @ ensures false;
      @ signals_only IndexOutOfBoundsException; accessible theSize; guarantees strong; strictly_pure
      @*/
    public E get(int index);

    /*@ ensures 0 <= index < theSize;
      @ signals (IndexOutOfBoundsException) index < 0 || index >= theSize;
      @ assignable theItems, theVersion; guarantees strong;
      @*/
    public E set(int index, E item);

    /*@ ensures 0 <= index <= \old(theSize) && theSize == \old(theSize) + 1;
      @ signals (IndexOutOfBoundsException) index < 0 || index > theSize;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public void add(int index, E item);

    /*@ ensures 0 <= index < \old(theSize) && theSize == \old(theSize) - 1;
      @ signals (IndexOutOfBoundsException) index < 0 || index >= theSize;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public E remove(int index);

    /*@ ensures \result ? theSize == \old(theSize) - 1 : theSize == \old(theSize)
      @     && theVersion == \old(theVersion);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ assignable theSize, theItems, theVersion; guarantees strong; callback
      @*/
    public boolean remove(Object item);

    /*@ ensures \result && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public boolean add(E item);

    /*@ ensures \result && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public boolean offer(E item);

    /*@ ensures \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public void addFirst(E item);

    /*@ ensures \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public void addLast(E item);

    /*@ ensures \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public void push(E item);

    /*@ ensures \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public E remove();

    /*@ ensures \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public E removeFirst();

    /*@ ensures \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public E removeLast();

    /*@ ensures \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @*/
    public E pop();

    /*@ ensures \old(theSize) > 0 ? theSize == \old(theSize) - 1 : \result == null
      @     && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public E poll();

    /*@ ensures \old(theSize) > 0 ? theSize == \old(theSize) - 1 : \result == null
      @     && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public E pollFirst();

    /*@ ensures \old(theSize) > 0 ? theSize == \old(theSize) - 1 : \result == null
      @     && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @*/
    public E pollLast();

    //@ ensures theSize > 0; signals (NoSuchElementException) theSize == 0; guarantees strong; pure
    public E getFirst();

    //@ ensures theSize > 0; signals (NoSuchElementException) theSize == 0; guarantees strong; pure
    public E getLast();

    //@ ensures theSize == 0 ==> \result == null; guarantees nothrow; pure
    public E peek();

    //@ ensures theSize == 0 ==> \result == null; guarantees nothrow; pure
    public E peekFirst();

    //@ ensures theSize == 0 ==> \result == null; guarantees nothrow; pure
    public E peekLast();
}
