package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Like a collection, a map owns its entries or is a view of another's. */
public interface Map<K, V> {
    /** Itself, or the map that it is a view of. */
    //@ instance ghost final Map theOwner;

    /** Whether it refuses to grow or shrink. */
    //@ instance ghost final boolean isFixed;

    /** The state of an owner. Its version changes with every key and every value. */
    //@ instance ghost int theSize;
    //@ instance ghost version int theVersion;

    /**
     * The contents of an owner, by plain key. The place of an absent key is 0. That of any other
     * is 1, unless the map keeps an order of insertion, for which the places then stand.
     */
    //@ instance ghost keyed int thePlaces;
    //@ instance ghost keyed Object theValues;

    //@ accessible map.thePlaces; static keyed model int thePlace(Map map, Object key);
    //@ accessible map.theValues; static keyed model Object theValue(Map map, Object key);

    /*@ requires theOwner == this;
      @ ensures \result >= 0 && \result == theSize;
      @ guarantees nothrow;
      @ also
      @ requires theOwner != this;
      @ ensures \result >= 0;
      @ signals_only RuntimeException, Error; guarantees strong; pure
      @ calls \held(this).size;
      @*/
    int size();

    /*@ requires theOwner == this;
      @ ensures theSize >= 0 && \result == (theSize == 0);
      @ guarantees nothrow;
      @ also
      @ requires theOwner != this;
      @ signals_only RuntimeException, Error; guarantees strong; pure
      @ calls \held(this).isEmpty;
      @*/
    boolean isEmpty();

    /*@ ensures theOwner == this && \result ==> theSize > 0;
      @ signals_only RuntimeException, Error; guarantees strong; pure callback
      @ calls key.{hashCode, equals, compareTo}, \held(this).{compare, containsKey};
      @ retains \nothing;
      @*/
    boolean containsKey(Object key);

    /*@ ensures theOwner == this && \result ==> theSize > 0;
      @ signals_only RuntimeException, Error; guarantees strong; pure callback
      @ calls value.equals, \held(this).containsValue; retains \nothing;
      @*/
    boolean containsValue(Object value);

    /*@ ensures theOwner == this && \result != null ==> theSize > 0;
      @ signals_only RuntimeException, Error; guarantees strong; pure callback
      @ calls key.{hashCode, equals, compareTo}, \held(this).{compare, get, reorder}, this.reorder;
      @ retains \nothing;
      @*/
    V get(Object key);

    /*@ signals_only RuntimeException, Error; guarantees strong; pure callback
      @ calls key.{hashCode, equals, compareTo}, \held(this).{compare, getOrDefault, reorder},
      @     this.{get, containsKey, reorder};
      @ retains fallback;
      @*/
    default V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value != null || containsKey(key) ? value : fallback;
    }

    /*@ requires Collection.sortsSafely(key);
      @ signals_only RuntimeException, Error; assignable theOwner.theSize, theOwner.theVersion;
      @ guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(key);
      @ signals_only RuntimeException, Error; assignable theOwner.theSize, theOwner.theVersion;
      @ guarantees basic; callback
      @ calls key.{hashCode, equals, compareTo}, \held(this).{compare, put, removeEldestEntry},
      @     this.removeEldestEntry; replaces
      @*/
    V put(K key, V value);

    /*@ requires Collection.sortsSafely(key);
      @ signals_only RuntimeException, Error; assignable theOwner.theSize, theOwner.theVersion;
      @ guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(key);
      @ signals_only RuntimeException, Error; assignable theOwner.theSize, theOwner.theVersion;
      @ guarantees basic; callback
      @ calls key.{hashCode, equals, compareTo}, \held(this).{compare, putIfAbsent,
      @     removeEldestEntry}, this.{get, put, removeEldestEntry};
      @*/
    default V putIfAbsent(K key, V value);

    /*@ ensures theOwner == this ==> \old(theSize) - 1 <= theSize <= \old(theSize);
      @ ensures theOwner == this && theSize == \old(theSize) ==> theVersion == \old(theVersion);
      @ signals_only RuntimeException, Error; assignable theOwner.theSize, theOwner.theVersion;
      @ guarantees strong; callback
      @ calls key.{hashCode, equals, compareTo}, \held(this).{compare, remove}; retains \nothing;
      @*/
    V remove(Object key);

    /*@ signals_only RuntimeException, Error; assignable theOwner.theSize, theOwner.theVersion;
      @ guarantees strong; callback
      @ calls key.{hashCode, equals, compareTo}, \held(this).{compare, equals, remove},
      @     value.equals, this.*;
      @ retains \nothing;
      @*/
    default boolean remove(Object key, Object value);

    /*@ signals_only RuntimeException, Error; assignable theOwner.theSize, theOwner.theVersion;
      @ guarantees strong; callback
      @ calls key.{hashCode, equals, compareTo}, \held(this).{compare, replace}, this.*;
      @*/
    default V replace(K key, V value);

    /*@ signals_only RuntimeException, Error; assignable theOwner.theSize, theOwner.theVersion;
      @ guarantees basic; callback
      @ calls this.{put, removeEldestEntry}, others.*, \held(others).{size, entrySet, iterator,
      @     hasNext, next, getKey, getValue, hashCode, equals, compareTo}, \held(this).{compare,
      @     putAll, removeEldestEntry};
      @*/
    void putAll(Map<? extends K, ? extends V> others);

    /*@ ensures theOwner == this ==> theSize == 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isFixed;
      @ assignable theOwner.theSize, theOwner.theVersion; guarantees basic;
      @ calls \held(this).clear;
      @*/
    void clear();

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls this.*, other.{size, get, containsKey, reorder}, \held(this).{equals, hashCode},
    //@     \held(other).{equals, hashCode, compareTo, compare, reorder};
    //@ retains \nothing;
    boolean equals(Object other);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls this.entrySet, \held(this).hashCode;
    int hashCode();

    /*@ ensures \result != null && \result.theMap == theOwner;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ guarantees strong; pure
      @ calls \held(this).keySet;
      @*/
    Set<K> keySet();

    /*@ ensures \result != null && \result.theMap == theOwner;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ guarantees strong; pure
      @ calls \held(this).values;
      @*/
    Collection<V> values();

    /*@ ensures \result != null && \result.theMap == theOwner;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this;
      @ guarantees strong; pure
      @ calls \held(this).entrySet;
      @*/
    Set<Entry<K, V>> entrySet();

    //@ ensures \result != null; assignable \nothing; guarantees nothrow;
    static <K, V> Map<K, V> of();

    /*@ ensures \result != null && \fresh(\result);
      @ signals (NullPointerException) key == null || value == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    static <K, V> Map<K, V> of(K key, V value);

    /*@ ensures \result != null && \fresh(\result) && \result.theOwner == \result;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls k1.{hashCode, equals}, k2.{hashCode, equals};
      @*/
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) {
        return FixedMap.of(k1, v1, k2, v2);
    }

    /*@ ensures \result != null && \fresh(\result) && \result.theOwner == \result;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls k1.{hashCode, equals}, k2.{hashCode, equals}, k3.{hashCode, equals};
      @*/
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
        return FixedMap.of(k1, v1, k2, v2, k3, v3);
    }

    /*@ ensures \result != null && \fresh(\result) && \result.theOwner == \result;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls k1.{hashCode, equals}, k2.{hashCode, equals}, k3.{hashCode, equals},
      @     k4.{hashCode, equals};
      @*/
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return FixedMap.of(k1, v1, k2, v2, k3, v3, k4, v4);
    }

    /*@ ensures \result != null && \fresh(\result) && \result.theOwner == \result;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls k1.{hashCode, equals}, k2.{hashCode, equals}, k3.{hashCode, equals},
      @     k4.{hashCode, equals}, k5.{hashCode, equals};
      @*/
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return FixedMap.of(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
    }

    /*@ ensures \result != null && \fresh(\result) && \result.theOwner == \result;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls k1.{hashCode, equals}, k2.{hashCode, equals}, k3.{hashCode, equals},
      @     k4.{hashCode, equals}, k5.{hashCode, equals}, k6.{hashCode, equals};
      @*/
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6) {
        return FixedMap.of(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
    }

    /*@ ensures \result != null && \fresh(\result) && \result.theOwner == \result;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls k1.{hashCode, equals}, k2.{hashCode, equals}, k3.{hashCode, equals},
      @     k4.{hashCode, equals}, k5.{hashCode, equals}, k6.{hashCode, equals},
      @     k7.{hashCode, equals};
      @*/
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6, K k7, V v7) {
        return FixedMap.of(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
    }

    /*@ ensures \result != null && \fresh(\result) && \result.theOwner == \result;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls k1.{hashCode, equals}, k2.{hashCode, equals}, k3.{hashCode, equals},
      @     k4.{hashCode, equals}, k5.{hashCode, equals}, k6.{hashCode, equals},
      @     k7.{hashCode, equals}, k8.{hashCode, equals};
      @*/
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6, K k7, V v7, K k8, V v8) {
        return FixedMap.of(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
    }

    /*@ ensures \result != null && \fresh(\result) && \result.theOwner == \result;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls k1.{hashCode, equals}, k2.{hashCode, equals}, k3.{hashCode, equals},
      @     k4.{hashCode, equals}, k5.{hashCode, equals}, k6.{hashCode, equals},
      @     k7.{hashCode, equals}, k8.{hashCode, equals}, k9.{hashCode, equals};
      @*/
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6, K k7, V v7, K k8, V v8, K k9, V v9) {
        return FixedMap.of(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9);
    }

    /*@ ensures \result != null && \fresh(\result) && \result.theOwner == \result;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls k1.{hashCode, equals}, k2.{hashCode, equals}, k3.{hashCode, equals},
      @     k4.{hashCode, equals}, k5.{hashCode, equals}, k6.{hashCode, equals},
      @     k7.{hashCode, equals}, k8.{hashCode, equals}, k9.{hashCode, equals},
      @     k10.{hashCode, equals};
      @*/
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6, K k7, V v7, K k8, V v8, K k9, V v9, K k10, V v10) {
        return FixedMap.of(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9,
                k10, v10);
    }

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls entries.*, \held(entries).{size, entrySet, iterator, hasNext, next, getKey, getValue,
      @     hashCode, equals};
      @*/
    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> entries);

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.isStable;
      @ signals (NullPointerException) key == null || value == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    static <K, V> Entry<K, V> entry(K key, V value) {
        return new Table.Row<>(Objects.requireNonNull(key), 0, Objects.requireNonNull(value));
    }

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls \held(entries).{getKey, getValue, hashCode, equals};
      @*/
    static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries) {
        return FixedMap.ofEntries(entries);
    }

    // Callers see these three bodies, and so what their lambdas do.
    //@ retains key;
    default V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        Objects.requireNonNull(maker);
        V value = get(key);
        if (value != null) return value;
        value = maker.apply(key);
        Cursor.mayNoticeChange();
        if (value != null) put(key, value);
        return value;
    }

    //@ retains key, value;
    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> joiner) {
        Objects.requireNonNull(value);
        Objects.requireNonNull(joiner);
        V earlier = get(key);
        V joined = earlier == null ? value : joiner.apply(earlier, value);
        Cursor.mayNoticeChange();
        if (joined == null) remove(key);
        else put(key, joined);
        return joined;
    }

    //@ retains \nothing;
    default void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        Iterator<Entry<K, V>> rest = entrySet().iterator();
        while (rest.hasNext()) {
            Entry<K, V> entry = rest.next();
            action.accept(entry.getKey(), entry.getValue());
        }
        Cursor.requireInStep(rest);
    }

    //@ retains key;
    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> maker);

    //@ retains key;
    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> maker);

    interface Entry<K, V> {
        //@ instance ghost final Map theMap;

        /** Whether it can still be read once it has left its map. */
        //@ instance ghost final boolean isStable;

        //@ signals (IllegalStateException) !isStable; guarantees strong; pure
        //@ calls \held(this).getKey;
        K getKey();

        //@ signals (IllegalStateException) !isStable; guarantees strong; pure
        //@ calls \held(this).getValue;
        V getValue();

        //@ signals_only RuntimeException, Error; assignable theMap.theVersion; guarantees strong;
        //@ calls \held(this).{setValue, put, hashCode, equals};
        V setValue(V value);

        //@ signals_only RuntimeException, Error; guarantees strong; pure callback
        boolean equals(Object other);

        //@ signals_only RuntimeException, Error; guarantees strong; pure callback
        int hashCode();
    }
}
