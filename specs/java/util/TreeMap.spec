package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;

/** It makes all its comparisons before it changes. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable,
        Serializable {
    /** Whether it has no comparator, so that it takes equal plain keys for one and no others. */
    //@ ghost final boolean isNatural;

    private final Table<K, V> rows;

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && isNatural;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public TreeMap() { this((Comparator<K>) null); }

    /*@ ensures theOwner == this && !isFixed && isNatural;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.{putAll, put}, entries.*, \held(entries).{size, entrySet, iterator, hasNext,
      @     next, getKey, getValue, compareTo};
      @*/
    public TreeMap(Map<? extends K, ? extends V> entries) {
        this();
        entries.forEach(rows::put);
    }

    // It takes the comparator too.
    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls entries.*, \held(entries).{size, entrySet, iterator, hasNext, next, getKey, getValue,
      @     comparator, compare, compareTo};
      @*/
    public TreeMap(SortedMap<K, ? extends V> entries);

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && isNatural == (order == null);
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public TreeMap(Comparator<? super K> order) { rows = new Table<>(order); }

    //@ ensures (\result == null) == isNatural; accessible \nothing; guarantees nothrow; pure
    //@ calls \nothing;
    public Comparator<? super K> comparator();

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

    /*@ requires isNatural;
      @ ensures \old(theSize) <= theSize <= \old(theSize) + 1 && theSize > 0;
      @ ensures Collection.isTracked(this, key)
      @     ==> \result == \old(Map.theValue(this, key)) && Map.theValue(this, key) == value;
      @ ensures Collection.isTracked(this, key)
      @     ==> (\old(Map.thePlace(this, key)) != 0
      @     ? Map.thePlace(this, key) == \old(Map.thePlace(this, key))
      @     : Map.thePlace(this, key) == 1);
      @ ensures Collection.isTracked(this, key)
      @     ==> theSize == \old(theSize) + (\old(Map.thePlace(this, key)) == 0 ? 1 : 0);
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees strong;
      @ also
      @ requires !isNatural;
      @ ensures \old(theSize) <= theSize <= \old(theSize) + 1 && theSize > 0;
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees strong;
      @ callback
      @ calls key.compareTo, \held(this).compare; replaces keyed
      @*/
    public V put(K key, V value) { return rows.put(key, value); }

    /*@ requires isNatural;
      @ ensures \old(theSize) - 1 <= theSize <= \old(theSize);
      @ ensures theSize == \old(theSize) ==> theVersion == \old(theVersion);
      @ ensures Collection.isTracked(this, key)
      @     ==> \result == \old(Map.theValue(this, key))
      @     && Map.thePlace(this, key) == 0
      @     && theSize == \old(theSize) - (\old(Map.thePlace(this, key)) == 0 ? 0 : 1);
      @ ensures Collection.isTracked(this, key)
      @     && theSize < \old(theSize)
      @     ==> \old(Map.thePlace(this, key)) == 1;
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees strong;
      @ also
      @ requires !isNatural;
      @ ensures \old(theSize) - 1 <= theSize <= \old(theSize);
      @ ensures theSize == \old(theSize) ==> theVersion == \old(theVersion);
      @ signals_only RuntimeException, Error; assignable theSize, theVersion; guarantees strong;
      @ callback
      @ calls key.compareTo, \held(this).compare; retains \nothing; keyed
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

    /*@ ensures isNatural && key != null && Collection.isTracked(this, key)
      @     ==> \result == (Map.thePlace(this, key) != 0);
      @ ensures \result ==> theSize > 0;
      @ signals_only RuntimeException, Error; guarantees strong; pure callback
      @ calls key.compareTo, \held(this).compare; retains \nothing; keyed
      @*/
    public boolean containsKey(Object key) { return rows.find(key) != null; }

    /*@ ensures isNatural && key != null && Collection.isTracked(this, key)
      @     ==> \result == Map.theValue(this, key);
      @ ensures \result != null ==> theSize > 0;
      @ signals_only RuntimeException, Error; guarantees strong; pure callback
      @ calls key.compareTo, \held(this).compare; retains \nothing; keyed
      @*/
    public V get(Object key) { return rows.get(key, null); }

    public K firstKey() { return rows.keyAtEnd(false); }
    public K lastKey() { return rows.keyAtEnd(true); }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        Iterator<Map.Entry<K, V>> rest = TreeMap.this.entrySet().iterator();
        while (rest.hasNext()) {
            Map.Entry<K, V> entry = rest.next();
            action.accept(entry.getKey(), entry.getValue());
        }
        Cursor.requireInStep(rest);
    }
}
