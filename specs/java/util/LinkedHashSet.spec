package java.util;

public class LinkedHashSet<E> extends HashSet<E> {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public LinkedHashSet() { this(16); }

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.{addAll, add}, items.*, \held(items).{size, iterator, toArray, hasNext, next,
      @     hashCode, equals, compareTo};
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
