package java.util;

import java.io.Serializable;

/** It counts a change before it checks an index, which ends its iterators. */
public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable,
        Serializable {
    private final ArrayList<E> items = new ArrayList<>();

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public Vector() { }

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls items.*, \held(items).{size, iterator, toArray, hasNext, next};
      @*/
    public Vector(Collection<? extends E> items) { for (E item : items) add(item); }

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public Vector(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    }

    /*@ ensures \result == theSize && \result >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public int size() { return items.size(); }

    /*@ ensures \result == (theSize == 0) && theSize >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public boolean isEmpty() { return items.isEmpty(); }

    //@ ensures theSize == 0; assignable theSize, theItems, theVersion; guarantees nothrow;
    //@ calls this.removeAllElements;
    public void clear() { items.clear(); }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theCollection == this && \result.isTracked && !\result.givesEntries;
      @ ensures \result instanceof Cursor;
      @ ensures \result.theSeen == theVersion && \result.theRest == theSize;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public Iterator<E> iterator() { return items.iterator(); }

    /*@ ensures \result ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ guarantees strong; pure callback
      @ calls item.equals, this.indexOf; retains \nothing;
      @*/
    public boolean contains(Object item) { return items.contains(item); }

    /*@ ensures 0 <= index < theSize;
      @ signals (ArrayIndexOutOfBoundsException) index < 0 || index >= theSize;
      @ guarantees strong; pure
      @ calls \nothing;
      @*/
    public E get(int index) { return items.get(checked(index, size())); }

    /*@ ensures 0 <= index < theSize;
      @ signals (ArrayIndexOutOfBoundsException) index < 0 || index >= theSize;
      @ guarantees strong; pure
      @ calls \nothing;
      @*/
    public E elementAt(int index) { return items.get(checked(index, size())); }

    /*@ ensures \result && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls \nothing; adds
      @*/
    public boolean add(E item) { return items.add(item); }

    /*@ ensures \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls \nothing; adds
      @*/
    public void addElement(E item) { items.add(item); }

    /*@ ensures 0 <= index <= \old(theSize) && theSize == \old(theSize) + 1;
      @ signals (ArrayIndexOutOfBoundsException) index < 0 || index > \old(theSize);
      @ assignable theSize, theItems, theVersion; guarantees basic;
      @ calls this.insertElementAt; adds
      @*/
    public void add(int index, E item) {
        items.trimToSize();
        items.add(checked(index, size() + 1), item);
    }

    /*@ ensures 0 <= index < \old(theSize) && theSize == \old(theSize) - 1;
      @ signals (ArrayIndexOutOfBoundsException) index < 0 || index >= \old(theSize);
      @ assignable theSize, theItems, theVersion; guarantees basic;
      @ calls \nothing;
      @*/
    public E remove(int index) {
        items.trimToSize();
        return items.remove(checked(index, size()));
    }

    /*@ ensures theSize == \old(theSize) - (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ assignable theSize, theItems, theVersion; guarantees basic; callback
      @ calls item.equals, this.*; retains \nothing;
      @*/
    public boolean remove(Object item) { return items.remove(item); }

    public Object[] toArray() { return items.toArray(); }

    public boolean addAll(Collection<? extends E> others) {
        for (Object other : others.toArray()) add((E) other);
        return !others.isEmpty();
    }

    public String toString() { return items.toString(); }
    public boolean containsAll(Collection<?> others) { return items.containsAll(others); }

    private static int checked(int index, int limit) {
        if (0 <= index && index < limit) return index;
        throw new ArrayIndexOutOfBoundsException(index);
    }
}
