package java.util;

import java.io.Serializable;

public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Serializable,
        Cloneable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ signals (NullPointerException) keys == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public EnumMap(Class<K> keys);

    /*@ ensures \result == theSize && \result >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public int size();

    /*@ ensures Collection.isTracked(this, key) ==> \result == (Map.thePlace(this, key) != 0);
      @ ensures \result ==> theSize > 0;
      @ guarantees nothrow; pure
      @ calls \nothing; retains \nothing; keyed
      @*/
    public boolean containsKey(Object key);

    /*@ ensures Collection.isTracked(this, key) ==> \result == Map.theValue(this, key);
      @ ensures \result != null ==> theSize > 0;
      @ guarantees nothrow; pure
      @ calls \nothing; retains \nothing; keyed
      @*/
    public V get(Object key);

    /*@ ensures key != null && \old(theSize) <= theSize <= \old(theSize) + 1 && theSize > 0;
      @ ensures Collection.isTracked(this, key)
      @     ==> \result == \old(Map.theValue(this, key)) && Map.theValue(this, key) == value
      @     && Map.thePlace(this, key) == 1 && 0 <= \old(Map.thePlace(this, key)) <= 1
      @     && theSize == \old(theSize) + 1 - \old(Map.thePlace(this, key));
      @ signals (NullPointerException) key == null;
      @ signals (ClassCastException) key != null;
      @ assignable theSize, theVersion; guarantees strong;
      @ calls \nothing; replaces keyed
      @*/
    public V put(K key, V value);

    /*@ ensures \old(theSize) - 1 <= theSize <= \old(theSize);
      @ ensures theSize == \old(theSize) ==> theVersion == \old(theVersion);
      @ ensures Collection.isTracked(this, key) ==> \result == \old(Map.theValue(this, key))
      @     && Map.thePlace(this, key) == 0 && 0 <= \old(Map.thePlace(this, key)) <= 1
      @     && theSize == \old(theSize) - \old(Map.thePlace(this, key));
      @ assignable theSize, theVersion; guarantees nothrow;
      @ calls \nothing; retains \nothing; keyed
      @*/
    public V remove(Object key);
}
