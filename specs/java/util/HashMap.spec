package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    final Table<K, V> rows;

    /*@ ensures theOwner == this && !isFixed && theSize == 0; assignable \nothing; guarantees
      @     nothrow;
      @*/
    public HashMap() { this(16); }

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls entries.*, \held(entries).{size, entrySet, iterator, hasNext, next, getKey, getValue,
      @     hashCode, equals, compareTo};
      @*/
    public HashMap(Map<? extends K, ? extends V> entries) {
        this(entries.isEmpty() ? 16 : Table.capacityFor(entries.size()));
        entries.forEach(rows::put);
    }

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public HashMap(int capacity) { rows = new Table<>(capacity); }

    /*@ ensures \result == theSize && \result >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public int size() { return rows.shown.size(); }

    /*@ ensures \result == (theSize == 0) && theSize >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public boolean isEmpty() { return rows.shown.isEmpty(); }

    //@ ensures theSize == 0; assignable theSize, theVersion; guarantees nothrow;
    //@ calls \nothing;
    public void clear() { rows.clear(); }

    /*@ ensures Collection.isTracked(this, key) ==> \result == (Map.thePlace(this, key) != 0);
      @ ensures \result ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ guarantees strong; pure callback
      @ calls key.{hashCode, equals, compareTo}; retains \nothing; keyed
      @*/
    public boolean containsKey(Object key) { return rows.find(key) != null; }

    /*@ ensures Collection.isTracked(this, key) ==> \result == Map.theValue(this, key);
      @ ensures \result != null ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ guarantees strong; pure callback
      @ calls key.{hashCode, equals, compareTo}, this.reorder; retains \nothing; keyed
      @*/
    public V get(Object key) { return rows.get(key, null); }

    /*@ ensures Collection.isTracked(this, key)
      @     ==> \result == (Map.thePlace(this, key) != 0 ? Map.theValue(this, key) : fallback);
      @ ensures theSize == 0 ==> \result == fallback;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ guarantees strong; pure callback
      @ calls key.{hashCode, equals, compareTo}, this.reorder; retains fallback; keyed
      @*/
    public V getOrDefault(Object key, V fallback) { return rows.get(key, fallback); }

    /*@ requires Collection.sortsSafely(key);
      @ ensures \old(theSize) <= theSize <= \old(theSize) + 1 && theSize > 0;
      @ ensures \result != null ==> theSize == \old(theSize);
      @ ensures Collection.isTracked(this, key)
      @     ==> \result == \old(Map.theValue(this, key)) && Map.theValue(this, key) == value;
      @ ensures Collection.isTracked(this, key)
      @     ==> (\old(Map.thePlace(this, key)) != 0 && !(this instanceof AccessOrder)
      @     ? Map.thePlace(this, key) == \old(Map.thePlace(this, key))
      @     : this instanceof LinkedHashMap ? Map.thePlace(this, key) != 0
      @     : Map.thePlace(this, key) == 1);
      @ ensures Collection.isTracked(this, key)
      @     ==> theSize == \old(theSize) + (\old(Map.thePlace(this, key)) == 0 ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ assignable theSize, theVersion; guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(key);
      @ ensures \old(theSize) <= theSize <= \old(theSize) + 1;
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees basic;
      @ callback
      @ calls key.{hashCode, equals, compareTo}, this.removeEldestEntry; replaces keyed
      @*/
    public V put(K key, V value) { return rows.put(key, value); }

    /*@ requires Collection.sortsSafely(key);
      @ ensures \old(theSize) <= theSize <= \old(theSize) + 1 && theSize > 0;
      @ ensures \result != null ==> theSize == \old(theSize);
      @ ensures \result != null ==> theVersion == \old(theVersion);
      @ ensures Collection.isTracked(this, key) ==> \result == \old(Map.theValue(this, key))
      @     && Map.theValue(this, key) == (\result == null ? value : \result);
      @ ensures Collection.isTracked(this, key) ==> (\old(Map.thePlace(this, key)) != 0
      @     ? Map.thePlace(this, key) == \old(Map.thePlace(this, key))
      @     : this instanceof LinkedHashMap ? Map.thePlace(this, key) != 0
      @     : Map.thePlace(this, key) == 1);
      @ ensures Collection.isTracked(this, key)
      @     ==> theSize == \old(theSize) + (\old(Map.thePlace(this, key)) == 0 ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ assignable theSize, theVersion; guarantees strong;
      @ also
      @ requires !Collection.sortsSafely(key);
      @ ensures \old(theSize) <= theSize <= \old(theSize) + 1;
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees basic;
      @ callback
      @ calls key.{hashCode, equals, compareTo}, this.{removeEldestEntry, reorder}; keyed
      @*/
    public V putIfAbsent(K key, V value) {
        V earlier = rows.get(key, null);
        return earlier != null ? earlier : rows.put(key, value);
    }

    /*@ ensures \old(theSize) - 1 <= theSize <= \old(theSize);
      @ ensures \result != null ==> theSize == \old(theSize) - 1;
      @ ensures theSize == \old(theSize) ==> theVersion == \old(theVersion);
      @ ensures Collection.isTracked(this, key) ==> \result == \old(Map.theValue(this, key))
      @     && Map.thePlace(this, key) == 0
      @     && theSize == \old(theSize) - (\old(Map.thePlace(this, key)) == 0 ? 0 : 1);
      @ ensures Collection.isTracked(this, key) && theSize < \old(theSize)
      @     && !(this instanceof LinkedHashMap)
      @     ==> \old(Map.thePlace(this, key)) == 1;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ assignable theSize, theVersion; guarantees strong; callback
      @ calls key.{hashCode, equals, compareTo}; retains \nothing; keyed
      @*/
    public V remove(Object key) { return rows.remove(key); }

    /*@ ensures theSize == \old(theSize);
      @ ensures Collection.isTracked(this, key) ==> \result == \old(Map.theValue(this, key))
      @     && (\old(Map.thePlace(this, key)) == 0 ? theVersion == \old(theVersion)
      @         && Map.thePlace(this, key) == 0
      @     : Map.theValue(this, key) == value && Map.thePlace(this, key) != 0);
      @ ensures Collection.isTracked(this, key) && !(this instanceof AccessOrder)
      @     ==> Map.thePlace(this, key) == \old(Map.thePlace(this, key));
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(key);
      @ assignable theVersion; guarantees strong; callback
      @ calls key.{hashCode, equals, compareTo}; retains value; keyed
      @*/
    public V replace(K key, V value) { return rows.find(key) == null ? null : rows.put(key, value); }

    // Reading a LinkedHashMap may reorder it, so its iterators are not tracked.
    /*@ ensures \result != null && \result.theMap == this && \result.theOwner == null;
      @ ensures !\result.holdsEntries;
      @ ensures !(this instanceof LinkedHashMap) ==> \result.mirrorsMap;
      @ guarantees nothrow; pure
      @ calls \nothing;
      @*/
    public Set<K> keySet() { return rows.keys(); }

    /*@ ensures \result != null && \result.theMap == this && \result.theOwner == null;
      @ ensures !\result.holdsEntries;
      @ ensures !(this instanceof LinkedHashMap) ==> \result.mirrorsMap;
      @ guarantees nothrow; pure
      @ calls \nothing;
      @*/
    public Collection<V> values() { return rows.values(); }

    /*@ ensures \result != null && \result.theMap == this && \result.theOwner == null;
      @ ensures \result.holdsEntries;
      @ ensures !(this instanceof LinkedHashMap) ==> \result.mirrorsMap;
      @ guarantees nothrow; pure
      @ calls \nothing;
      @*/
    public Set<Entry<K, V>> entrySet() { return rows.entries(); }

    // Callers see these three bodies, and so what their lambdas do.
    //@ retains key;
    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        Objects.requireNonNull(maker);
        V value = HashMap.this.get(key);
        if (value != null) return value;
        Iterator<K> watch = HashMap.this.keySet().iterator();
        value = maker.apply(key);
        Cursor.requireInStep(watch);
        if (value != null) HashMap.this.put(key, value);
        return value;
    }

    //@ retains key, value;
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> joiner) {
        Objects.requireNonNull(value);
        Objects.requireNonNull(joiner);
        V earlier = HashMap.this.get(key);
        Iterator<K> watch = HashMap.this.keySet().iterator();
        V joined = earlier == null ? value : joiner.apply(earlier, value);
        Cursor.requireInStep(watch);
        if (joined == null) HashMap.this.remove(key);
        else HashMap.this.put(key, joined);
        return joined;
    }

    //@ retains \nothing;
    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        Iterator<Entry<K, V>> rest = HashMap.this.entrySet().iterator();
        while (rest.hasNext()) {
            Entry<K, V> entry = rest.next();
            action.accept(entry.getKey(), entry.getValue());
        }
        Cursor.requireInStep(rest);
    }

    public boolean containsValue(Object value) { return values().contains(value); }
    public void putAll(Map<? extends K, ? extends V> others) { others.forEach(this::put); }
}
