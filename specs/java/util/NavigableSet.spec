package java.util;

public interface NavigableSet<E> extends SortedSet<E> {
    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls item.compareTo, \held(this).{compare, compareTo, lower}; retains \nothing;
    E lower(E item);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls item.compareTo, \held(this).{compare, compareTo, floor}; retains \nothing;
    E floor(E item);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls item.compareTo, \held(this).{compare, compareTo, ceiling}; retains \nothing;
    E ceiling(E item);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls item.compareTo, \held(this).{compare, compareTo, higher}; retains \nothing;
    E higher(E item);

    /*@ ensures theOwner == this ==> theSize == (\old(theSize) > 0 ? \old(theSize) - 1 : 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees strong;
      @*/
    E pollFirst();

    /*@ ensures theOwner == this ==> theSize == (\old(theSize) > 0 ? \old(theSize) - 1 : 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees strong;
      @*/
    E pollLast();
}
