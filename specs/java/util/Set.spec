package java.util;

public interface Set<E> extends Collection<E> {
    /** The contents of an owner, by plain key, as for a map. */
    //@ instance ghost keyed int thePlaces;

    //@ accessible set.thePlaces; static keyed model int thePlace(Set set, Object key);

    /*@ requires Collection.sortsSafely(item);
      @ ensures theOwner == this ==> theSize == \old(theSize) + (\result ? 1 : 0);
      @ ensures !\result ==> theOwner.theSize == \old(theOwner.theSize)
      @     && theOwner.theItems == \old(theOwner.theItems)
      @     && theOwner.theVersion == \old(theOwner.theVersion)
      @     && theMap.theSize == \old(theMap.theSize)
      @     && theMap.theVersion == \old(theMap.theVersion);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(item);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @ calls item.{hashCode, equals, compareTo}, \held(this).{compare, add, put, reorder}; adds
      @*/
    boolean add(E item);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) - (\result ? 1 : 0);
      @ ensures !\result ==> theOwner.theSize == \old(theOwner.theSize)
      @     && theOwner.theItems == \old(theOwner.theItems)
      @     && theOwner.theVersion == \old(theOwner.theVersion)
      @     && theMap.theSize == \old(theMap.theSize)
      @     && theMap.theVersion == \old(theMap.theVersion);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees strong; callback
      @ calls item.{hashCode, equals, compareTo}, \held(this).{compare, remove}; retains \nothing;
      @*/
    boolean remove(Object item);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls this.*, other.{size, iterator, listIterator}, \held(this).{equals, hashCode},
    //@     \held(other).{equals, hashCode, compareTo, compare};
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
      @ calls first.{hashCode, equals}, second.{hashCode, equals}, third.{hashCode, equals};
      @*/
    static <E> Set<E> of(E first, E second, E third) {
        return FixedSet.withoutNulls(false, first, second, third);
    }

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls \held(items).{hashCode, equals};
      @*/
    static <E> Set<E> of(E... items) { return FixedSet.withoutNulls(false, items); }

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls items.*, \held(items).{size, iterator, toArray, hasNext, next, hashCode, equals,
      @     compareTo};
      @*/
    static <E> Set<E> copyOf(Collection<? extends E> items) {
        return FixedSet.withoutNulls(true, items.toArray());
    }
}
