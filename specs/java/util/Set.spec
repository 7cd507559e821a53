package java.util;

public interface Set<E> extends Collection<E> {
    /*@ requires Collection.sortsSafely(item);
      @ ensures theOwner == this ==> theSize == \old(theSize) + (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(item);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @ calls item.hashCode, item.equals, item.compareTo, \held(this).compare, \held(this).add,
      @     \held(this).put; adds
      @*/
    boolean add(E item);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) - (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees strong; callback
      @ calls item.hashCode, item.equals, item.compareTo, \held(this).compare, \held(this).remove;
      @ retains \nothing;
      @*/
    boolean remove(Object item);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls this.*, other.size, other.iterator, other.listIterator, \held(this).equals,
    //@     \held(this).hashCode, \held(other).equals, \held(other).hashCode,
    //@     \held(other).compareTo, \held(other).compare;
    //@ retains \nothing;
    boolean equals(Object other);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls this.iterator, \held(this).hashCode;
    int hashCode();

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ ensures \result.theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    static <E> Set<E> of() { return FixedSet.withoutNulls(false); }

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls \nothing;
      @*/
    static <E> Set<E> of(E first) { return FixedSet.withoutNulls(false, new Object[] {first}); }

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls first.equals;
      @*/
    static <E> Set<E> of(E first, E second) { return FixedSet.withoutNulls(false, first, second); }

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls first.hashCode, first.equals, second.hashCode, second.equals, third.hashCode,
      @     third.equals;
      @*/
    static <E> Set<E> of(E first, E second, E third) {
        return FixedSet.withoutNulls(false, first, second, third);
    }

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls \held(items).hashCode, \held(items).equals;
      @*/
    static <E> Set<E> of(E... items) { return FixedSet.withoutNulls(false, items); }

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls items.*, \held(items).size, \held(items).iterator, \held(items).toArray,
      @     \held(items).hasNext, \held(items).next, \held(items).hashCode, \held(items).equals,
      @     \held(items).compareTo;
      @*/
    static <E> Set<E> copyOf(Collection<? extends E> items) {
        return FixedSet.withoutNulls(true, items.toArray());
    }
}
