package java.util;

public interface SortedSet<E> extends Set<E> {
    /*@ ensures theOwner == this ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ guarantees strong; pure
      @ calls \held(this).{compare, compareTo, first};
      @*/
    E first();

    /*@ ensures theOwner == this ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ guarantees strong; pure
      @ calls \held(this).{compare, compareTo, last};
      @*/
    E last();
}
