package java.util;

import java.io.Serializable;

public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    //@ ensures theOwner == this && theSize == 0; assignable \nothing; guarantees nothrow;
    public HashMap();

    /*@ ensures theOwner == this;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @*/
    public HashMap(Map<? extends K, ? extends V> entries);

    /*@ ensures theOwner == this && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public HashMap(int capacity);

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

    /*@ ensures \result ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ guarantees strong; pure callback
      @*/
    public boolean containsKey(Object key);

    /*@ ensures \result != null ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ guarantees strong; pure callback
      @*/
    public V get(Object key);

    /*@ ensures theSize == 0 ==> \result == fallback;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ guarantees strong; pure callback
      @*/
    public V getOrDefault(Object key, V fallback);

    /*@ requires Collection.sortsSafely(key);
      @ ensures \old(theSize) <= theSize <= \old(theSize) + 1 && theSize > 0;
      @ ensures \result != null ==> theSize == \old(theSize);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ assignable theSize, theVersion; guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(key);
      @ ensures \old(theSize) <= theSize <= \old(theSize) + 1;
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees basic;
      @ callback
      @*/
    public V put(K key, V value);

    /*@ requires Collection.sortsSafely(key);
      @ ensures \old(theSize) <= theSize <= \old(theSize) + 1 && theSize > 0;
      @ ensures \result != null ==> theSize == \old(theSize);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ assignable theSize, theVersion; guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(key);
      @ ensures \old(theSize) <= theSize <= \old(theSize) + 1;
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees basic;
      @ callback
      @*/
    public V putIfAbsent(K key, V value);

    /*@ ensures \old(theSize) - 1 <= theSize <= \old(theSize);
      @ ensures \result != null ==> theSize == \old(theSize) - 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ assignable theSize, theVersion; guarantees strong; callback
      @*/
    public V remove(Object key);

    // Reading a LinkedHashMap may reorder it, so its iterators are not tracked.
    /*@ ensures \result != null && \result.theMap == this && !\result.holdsEntries;
      @ ensures !(this instanceof LinkedHashMap) ==> \result.theOwner == null;
      @ guarantees nothrow; pure
      @*/
    public Set<K> keySet();

    /*@ ensures \result != null && \result.theMap == this && !\result.holdsEntries;
      @ ensures !(this instanceof LinkedHashMap) ==> \result.theOwner == null;
      @ guarantees nothrow; pure
      @*/
    public Collection<V> values();

    /*@ ensures \result != null && \result.theMap == this && \result.holdsEntries;
      @ ensures !(this instanceof LinkedHashMap) ==> \result.theOwner == null;
      @ guarantees nothrow; pure
      @*/
    public Set<Entry<K, V>> entrySet();
}
