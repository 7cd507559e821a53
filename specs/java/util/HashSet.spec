package java.util;

import java.io.Serializable;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    final Table<E, Object> rows;

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public HashSet() { this(16); }

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.{addAll, add}, items.*, \held(items).{size, iterator, toArray, hasNext, next,
      @     hashCode, equals, compareTo};
      @*/
    public HashSet(Collection<? extends E> items) {
        this(Math.max(Table.capacityFor(items.size()), 16));
        addAll(items);
    }

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public HashSet(int capacity) { rows = new Table<>(capacity); }

    /*@ ensures \result == theSize && \result >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public int size() { return rows.shown.size(); }

    /*@ ensures \result == (theSize == 0) && theSize >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public boolean isEmpty() { return rows.shown.isEmpty(); }

    //@ ensures theSize == 0; assignable theSize, theItems, theVersion; guarantees nothrow;
    //@ calls \nothing;
    public void clear() { rows.clear(); }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theCollection == this && \result.isTracked && !\result.givesEntries;
      @ ensures \result instanceof Cursor;
      @ ensures \result.theSeen == theVersion && \result.theRest == theSize;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public Iterator<E> iterator() { return rows.keys().iterator(); }

    /*@ ensures Collection.isTracked(this, item) ==> \result == (Set.thePlace(this, item) != 0);
      @ ensures \result ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ guarantees strong; pure callback
      @ calls item.{hashCode, equals, compareTo}; retains \nothing; keyed
      @*/
    public boolean contains(Object item) { return rows.find(item) != null; }

    /*@ requires Collection.sortsSafely(item);
      @ ensures \result ? \old(theSize) >= 0 && theSize == \old(theSize) + 1 : theSize > 0
      @     && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ ensures Collection.isTracked(this, item)
      @     ==> \result == (\old(Set.thePlace(this, item)) == 0)
      @     && (!\result ? Set.thePlace(this, item) == \old(Set.thePlace(this, item))
      @     : this instanceof LinkedHashSet ? Set.thePlace(this, item) != 0
      @     : Set.thePlace(this, item) == 1);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ assignable theSize, theVersion; guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(item);
      @ ensures \result ? theSize == \old(theSize) + 1 : theSize > 0 && theSize == \old(theSize)
      @     && theVersion == \old(theVersion);
      @ signals_only RuntimeException, Error; assignable theSize, theVersion;
      @ guarantees basic; callback
      @ calls item.{hashCode, equals, compareTo}; adds keyed
      @*/
    public boolean add(E item) { return rows.put(item, this) == null; }

    /*@ ensures \result ? \old(theSize) > 0 && theSize == \old(theSize) - 1
      @     : theSize == \old(theSize) && theVersion == \old(theVersion);
      @ ensures Collection.isTracked(this, item)
      @     ==> \result == (\old(Set.thePlace(this, item)) != 0) && Set.thePlace(this, item) == 0;
      @ ensures Collection.isTracked(this, item) && \result && !(this instanceof LinkedHashSet)
      @     ==> \old(Set.thePlace(this, item)) == 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ assignable theSize, theVersion; guarantees strong; callback
      @ calls item.{hashCode, equals, compareTo}; retains \nothing; keyed
      @*/
    public boolean remove(Object item) { return rows.remove(item) != null; }

    public Object[] toArray() { return super.toArray(); }
    public <T> T[] toArray(T[] target) { return super.toArray(target); }
}
