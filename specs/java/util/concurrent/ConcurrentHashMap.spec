package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>,
        Serializable {
    private final HashMap<K, V> rows = new HashMap<>();

    /*@ ensures theOwner == this && !isFixed && theSize == 0; assignable \nothing; guarantees
      @     nothrow;
      @*/
    public ConcurrentHashMap() { }

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.putAll, entries.*, \held(entries).{size, entrySet, iterator, hasNext, next,
      @     getKey, getValue, hashCode, equals, compareTo};
      @*/
    public ConcurrentHashMap(Map<? extends K, ? extends V> entries);

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public ConcurrentHashMap(int capacity);

    /*@ ensures \result == theSize && \result >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public int size() { return rows.size(); }

    /*@ ensures \result == (theSize == 0) && theSize >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public boolean isEmpty() { return rows.isEmpty(); }

    //@ ensures theSize == 0; assignable theSize, theVersion; guarantees nothrow;
    //@ calls \nothing;
    public void clear() { rows.clear(); }

    /*@ ensures key != null && Collection.isTracked(this, key)
      @     ==> \result == (Map.thePlace(this, key) != 0);
      @ ensures key != null;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) key == null || !Collection.isPlain(key);
      @ guarantees strong; pure callback
      @ calls key.{hashCode, equals, compareTo}, this.get; retains \nothing; keyed
      @*/
    public boolean containsKey(Object key) { return rows.containsKey(Objects.requireNonNull(key)); }

    /*@ ensures key != null && Collection.isTracked(this, key)
      @     ==> \result == Map.theValue(this, key);
      @ ensures key != null;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) key == null || !Collection.isPlain(key);
      @ guarantees strong; pure callback
      @ calls key.{hashCode, equals, compareTo}; retains \nothing; keyed
      @*/
    public V get(Object key) { return rows.get(Objects.requireNonNull(key)); }

    /*@ requires Collection.sortsSafely(key);
      @ ensures key != null && value != null;
      @ ensures theSize == \old(theSize) + (\result == null ? 1 : 0);
      @ ensures Collection.isTracked(this, key)
      @     ==> \result == \old(Map.theValue(this, key)) && Map.theValue(this, key) == value;
      @ ensures Collection.isTracked(this, key) ==> (\old(Map.thePlace(this, key)) != 0
      @     ? Map.thePlace(this, key) == \old(Map.thePlace(this, key))
      @     : Map.thePlace(this, key) == 1);
      @ ensures Collection.isTracked(this, key)
      @     ==> theSize == \old(theSize) + (\old(Map.thePlace(this, key)) == 0 ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) key == null || value == null || !Collection.isPlain(key);
      @ assignable theSize, theVersion; guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(key);
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees basic;
      @ callback
      @ calls key.{hashCode, equals, compareTo}; replaces keyed
      @*/
    public V put(K key, V value) {
        return rows.put(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    /*@ requires Collection.sortsSafely(key);
      @ ensures key != null && value != null;
      @ ensures theSize == \old(theSize) + (\result == null ? 1 : 0);
      @ ensures \result != null ==> theVersion == \old(theVersion);
      @ ensures Collection.isTracked(this, key) ==> \result == \old(Map.theValue(this, key))
      @     && Map.theValue(this, key) == (\result == null ? value : \result);
      @ ensures Collection.isTracked(this, key) ==> (\old(Map.thePlace(this, key)) != 0
      @     ? Map.thePlace(this, key) == \old(Map.thePlace(this, key))
      @     : Map.thePlace(this, key) == 1);
      @ ensures Collection.isTracked(this, key)
      @     ==> theSize == \old(theSize) + (\old(Map.thePlace(this, key)) == 0 ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) key == null || value == null || !Collection.isPlain(key);
      @ assignable theSize, theVersion; guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(key);
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees basic;
      @ callback
      @ calls key.{hashCode, equals, compareTo}; keyed
      @*/
    public V putIfAbsent(K key, V value) {
        return rows.putIfAbsent(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    /*@ ensures key != null && theSize == \old(theSize) - (\result == null ? 0 : 1);
      @ ensures theSize == \old(theSize) ==> theVersion == \old(theVersion);
      @ ensures Collection.isTracked(this, key) ==> \result == \old(Map.theValue(this, key))
      @     && Map.thePlace(this, key) == 0
      @     && theSize == \old(theSize) - (\old(Map.thePlace(this, key)) == 0 ? 0 : 1);
      @ ensures Collection.isTracked(this, key) && theSize < \old(theSize)
      @     ==> \old(Map.thePlace(this, key)) == 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) key == null || !Collection.isPlain(key);
      @ assignable theSize, theVersion; guarantees strong; callback
      @ calls key.{hashCode, equals, compareTo}; retains \nothing; keyed
      @*/
    public V remove(Object key) { return rows.remove(Objects.requireNonNull(key)); }
}
