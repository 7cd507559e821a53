package java.util;

public class LinkedHashMap<K, V> extends HashMap<K, V> {
    //@ ensures theOwner == this && theSize == 0; assignable \nothing; guarantees nothrow;
    public LinkedHashMap();

    /*@ ensures theOwner == this;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @*/
    public LinkedHashMap(Map<? extends K, ? extends V> entries);

    /*@ ensures theOwner == this && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public LinkedHashMap(int capacity);
}
