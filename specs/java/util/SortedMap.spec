package java.util;

public interface SortedMap<K, V> extends Map<K, V> {
    /*@ ensures theOwner == this ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ guarantees strong; pure
      @ calls \held(this).{compare, compareTo, firstKey};
      @*/
    K firstKey();

    /*@ ensures theOwner == this ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || theSize == 0;
      @ guarantees strong; pure
      @ calls \held(this).{compare, compareTo, lastKey};
      @*/
    K lastKey();
}
