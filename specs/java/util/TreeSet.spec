package java.util;

import java.io.Serializable;

/** Its own views are TreeSets too, so the class alone does not make it an owner. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    /** Whether it is an owner with no comparator, which takes equal plain keys for one. */
    //@ ghost final boolean isNatural;

    private final Table<E, Object> rows;

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && isNatural;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public TreeSet() { this((Comparator<E>) null); }

    /*@ ensures theOwner == this && !isFixed && isNatural;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.{addAll, add}, items.*, \held(items).{size, iterator, toArray, hasNext, next,
      @     compareTo};
      @*/
    public TreeSet(Collection<? extends E> items) {
        this();
        addAll(items);
    }

    // It takes the comparator too.
    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.{addAll, add}, items.*, \held(items).{size, iterator, toArray, hasNext, next,
      @     comparator, compare, compareTo};
      @*/
    public TreeSet(SortedSet<E> items);

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && isNatural == (order == null);
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public TreeSet(Comparator<? super E> order) { rows = new Table<>(order); }

    /*@ ensures theOwner == this ==> (\result == null) == isNatural;
      @ accessible \nothing; guarantees nothrow; pure
      @ calls \nothing;
      @*/
    public Comparator<? super E> comparator();

    /*@ requires isNatural;
      @ ensures theSize == \old(theSize) + (\result ? 1 : 0) && theSize > 0;
      @ ensures !\result ==> theVersion == \old(theVersion);
      @ ensures Collection.isTracked(this, item)
      @     ==> \result == (\old(Set.thePlace(this, item)) == 0)
      @     && Set.thePlace(this, item) == (\result ? 1 : \old(Set.thePlace(this, item)));
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees strong;
      @ also
      @ requires !isNatural;
      @ ensures theOwner == this ==> theSize == \old(theSize) + (\result ? 1 : 0);
      @ ensures !\result ==> theOwner.theSize == \old(theOwner.theSize)
      @     && theOwner.theItems == \old(theOwner.theItems)
      @     && theOwner.theVersion == \old(theOwner.theVersion)
      @     && theMap.theSize == \old(theMap.theSize)
      @     && theMap.theVersion == \old(theMap.theVersion);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees strong; callback
      @ calls item.compareTo, \held(this).compare; adds keyed
      @*/
    public boolean add(E item) { return rows.put(item, this) == null; }

    public int size() { return rows.shown.size(); }
    public boolean isEmpty() { return rows.shown.isEmpty(); }
    public void clear() { rows.clear(); }
    public Iterator<E> iterator() { return rows.keys().iterator(); }

    /*@ ensures isNatural && item != null && Collection.isTracked(this, item)
      @     ==> \result == (Set.thePlace(this, item) != 0);
      @ ensures theOwner == this && \result ==> theSize > 0;
      @ signals_only RuntimeException, Error; guarantees strong; pure callback
      @ calls item.compareTo, \held(this).compare; retains \nothing; keyed
      @*/
    public boolean contains(Object item) { return rows.find(item) != null; }

    /*@ requires isNatural;
      @ ensures theSize == \old(theSize) - (\result ? 1 : 0);
      @ ensures !\result ==> theVersion == \old(theVersion);
      @ ensures Collection.isTracked(this, item)
      @     ==> \old(Set.thePlace(this, item)) == (\result ? 1 : 0)
      @     && Set.thePlace(this, item) == 0;
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees strong;
      @ also
      @ requires !isNatural;
      @ ensures theOwner == this ==> theSize == \old(theSize) - (\result ? 1 : 0);
      @ ensures !\result ==> theOwner.theSize == \old(theOwner.theSize)
      @     && theOwner.theItems == \old(theOwner.theItems)
      @     && theOwner.theVersion == \old(theOwner.theVersion)
      @     && theMap.theSize == \old(theMap.theSize)
      @     && theMap.theVersion == \old(theMap.theVersion);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees strong; callback
      @ calls item.compareTo, \held(this).compare; retains \nothing; keyed
      @*/
    public boolean remove(Object item) { return rows.remove(item) != null; }

    public boolean addAll(Collection<? extends E> others) { return super.addAll(others); }
    public E first() { return rows.keyAtEnd(false); }
    public E last() { return rows.keyAtEnd(true); }
}
