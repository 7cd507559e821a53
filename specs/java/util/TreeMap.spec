package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;

/** It makes all its comparisons before it changes. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable,
        Serializable {
    private final Table<K, V> rows;

    /*@ ensures theOwner == this && !isFixed && theSize == 0; assignable \nothing; guarantees
      @     nothrow;
      @*/
    public TreeMap() { this((Comparator<K>) null); }

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.{putAll, put}, entries.*, \held(entries).{size, entrySet, iterator, hasNext,
      @     next, getKey, getValue, compareTo};
      @*/
    public TreeMap(Map<? extends K, ? extends V> entries) {
        this();
        entries.forEach(rows::put);
    }

    /*@ ensures theOwner == this && !isFixed && theSize == 0; assignable \nothing; guarantees
      @     nothrow;
      @ calls \nothing;
      @*/
    public TreeMap(Comparator<? super K> order) { rows = new Table<>(order); }

    /*@ ensures \result == theSize && \result >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public int size() { return rows.shown.size(); }

    /*@ ensures \result == (theSize == 0) && theSize >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls this.size;
      @*/
    public boolean isEmpty() { return rows.shown.isEmpty(); }

    //@ ensures theSize == 0; assignable theSize, theVersion; guarantees nothrow;
    //@ calls \nothing;
    public void clear() { rows.clear(); }

    /*@ ensures \old(theSize) <= theSize <= \old(theSize) + 1 && theSize > 0;
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees strong;
      @ callback
      @ calls key.compareTo, \held(this).compare; replaces
      @*/
    public V put(K key, V value) { return rows.put(key, value); }

    /*@ ensures \old(theSize) - 1 <= theSize <= \old(theSize);
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees strong;
      @ callback
      @ calls key.compareTo, \held(this).compare; retains \nothing;
      @*/
    public V remove(Object key) { return rows.remove(key); }

    /*@ ensures \result != null && \result.theMap == this && \result.theOwner == null;
      @ ensures \result.mirrorsMap;
      @ ensures !\result.holdsEntries;
      @ guarantees nothrow; pure
      @ calls this.navigableKeySet;
      @*/
    public Set<K> keySet() { return rows.keys(); }

    /*@ ensures \result != null && \result.theMap == this && \result.theOwner == null;
      @ ensures \result.mirrorsMap;
      @ ensures !\result.holdsEntries;
      @ guarantees nothrow; pure
      @ calls \nothing;
      @*/
    public Collection<V> values() { return rows.values(); }

    /*@ ensures \result != null && \result.theMap == this && \result.theOwner == null;
      @ ensures \result.mirrorsMap;
      @ ensures \result.holdsEntries;
      @ guarantees nothrow; pure
      @ calls \nothing;
      @*/
    public Set<Entry<K, V>> entrySet() { return rows.entries(); }

    public boolean containsValue(Object value) { return values().contains(value); }
    public void putAll(Map<? extends K, ? extends V> others) { others.forEach(this::put); }

    //@ calls key.compareTo, \held(this).compare; retains \nothing;
    public boolean containsKey(Object key) { return rows.find(key) != null; }

    //@ calls key.compareTo, \held(this).compare; retains \nothing;
    public V get(Object key) { return rows.get(key, null); }

    public K firstKey() { return rows.keyAtEnd(false); }
    public K lastKey() { return rows.keyAtEnd(true); }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        NavigableMap.super.forEach(action);
    }
}
