package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Comparator;
import java.util.NavigableMap;

/** It goes on comparing after it has linked or unlinked a key, so no change is strong. */
public class ConcurrentSkipListMap<K, V> extends AbstractMap<K, V>
        implements ConcurrentMap<K, V>, NavigableMap<K, V>, Cloneable, Serializable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public ConcurrentSkipListMap();

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public ConcurrentSkipListMap(Comparator<? super K> order);

    /*@ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees basic;
      @     callback
      @ calls key.compareTo, \held(this).compare; replaces
      @*/
    public V put(K key, V value);

    /*@ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees basic;
      @     callback
      @ calls key.compareTo, \held(this).compare;
      @*/
    public V putIfAbsent(K key, V value);

    /*@ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees basic;
      @     callback
      @ calls key.compareTo, \held(this).compare; retains \nothing;
      @*/
    public V remove(Object key);
}
