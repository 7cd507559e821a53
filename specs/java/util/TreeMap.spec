package java.util;

import java.io.Serializable;

/** It makes all its comparisons before it changes. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable,
        Serializable {
    //@ ensures theOwner == this && theSize == 0; assignable \nothing; guarantees nothrow;
    public TreeMap();

    /*@ ensures theOwner == this;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @*/
    public TreeMap(Map<? extends K, ? extends V> entries);

    //@ ensures theOwner == this && theSize == 0; assignable \nothing; guarantees nothrow;
    public TreeMap(Comparator<? super K> order);

    /*@ ensures \result == theSize && \result >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @*/
    public int size();

    /*@ ensures \result == (theSize == 0) && theSize >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @*/
    public boolean isEmpty();

    //@ ensures theSize == 0; assignable theSize, theVersion; guarantees nothrow;
    public void clear();

    /*@ ensures \old(theSize) <= theSize <= \old(theSize) + 1 && theSize > 0;
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees strong;
      @ callback
      @*/
    public V put(K key, V value);

    /*@ ensures \old(theSize) - 1 <= theSize <= \old(theSize);
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees strong;
      @ callback
      @*/
    public V remove(Object key);

    /*@ ensures \result != null && \result.theMap == this && \result.theOwner == null;
      @ ensures \result.mirrorsMap;
      @ ensures !\result.holdsEntries;
      @ guarantees nothrow; pure
      @*/
    public Set<K> keySet();

    /*@ ensures \result != null && \result.theMap == this && \result.theOwner == null;
      @ ensures \result.mirrorsMap;
      @ ensures !\result.holdsEntries;
      @ guarantees nothrow; pure
      @*/
    public Collection<V> values();

    /*@ ensures \result != null && \result.theMap == this && \result.theOwner == null;
      @ ensures \result.mirrorsMap;
      @ ensures \result.holdsEntries;
      @ guarantees nothrow; pure
      @*/
    public Set<Entry<K, V>> entrySet();
}
