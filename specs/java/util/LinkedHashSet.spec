package java.util;

public class LinkedHashSet<E> extends HashSet<E> {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public LinkedHashSet() { this(16); }

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.addAll, this.add, items.*, \held(items).size, \held(items).iterator,
      @     \held(items).toArray, \held(items).hasNext, \held(items).next, \held(items).hashCode,
      @     \held(items).equals, \held(items).compareTo;
      @*/
    public LinkedHashSet(Collection<? extends E> items) {
        this();
        addAll(items);
    }

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public LinkedHashSet(int capacity) {
        super(capacity);
        rows.keepInsertionOrder();
    }
}
