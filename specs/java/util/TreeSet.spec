package java.util;

import java.io.Serializable;

/** Its own views are TreeSets too, so the class alone does not make it an owner. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    private final Table<E, Object> rows;

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public TreeSet() { this((Comparator<E>) null); }

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.{addAll, add}, items.*, \held(items).{size, iterator, toArray, hasNext, next,
      @     compareTo};
      @*/
    public TreeSet(Collection<? extends E> items) {
        this();
        addAll(items);
    }

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public TreeSet(Comparator<? super E> order) { rows = new Table<>(order); }

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees strong; callback
      @ calls item.compareTo, \held(this).compare; adds
      @*/
    public boolean add(E item) { return rows.put(item, this) == null; }

    public int size() { return rows.shown.size(); }
    public boolean isEmpty() { return rows.shown.isEmpty(); }
    public void clear() { rows.clear(); }
    public Iterator<E> iterator() { return rows.keys().iterator(); }

    //@ calls item.compareTo, \held(this).compare; retains \nothing;
    public boolean contains(Object item) { return rows.find(item) != null; }

    //@ calls item.compareTo, \held(this).compare; retains \nothing;
    public boolean remove(Object item) { return rows.remove(item) != null; }

    public boolean addAll(Collection<? extends E> others) { return super.addAll(others); }
    public E first() { return rows.keyAtEnd(false); }
    public E last() { return rows.keyAtEnd(true); }
}
