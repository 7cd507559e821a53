package java.util;

import java.util.function.BiConsumer;

public class LinkedHashMap<K, V> extends HashMap<K, V> {
    /*@ ensures theOwner == this && !isFixed && theSize == 0; assignable \nothing; guarantees
      @     nothrow;
      @*/
    public LinkedHashMap() { this(16); }

    /*@ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls entries.*, \held(entries).{size, entrySet, iterator, hasNext, next, getKey, getValue,
      @     hashCode, equals, compareTo};
      @*/
    public LinkedHashMap(Map<? extends K, ? extends V> entries) {
        this();
        entries.forEach(rows::put);
    }

    /*@ ensures theOwner == this && !isFixed && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public LinkedHashMap(int capacity) {
        super(capacity);
        rows.keepInsertionOrder();
    }

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ signals (IllegalArgumentException) capacity < 0 || !(load > 0);
      @ assignable \nothing; guarantees strong;
      @*/
    public LinkedHashMap(int capacity, float load);

    /*@ ensures theOwner == this && !isFixed && theSize == 0;
      @ signals (IllegalArgumentException) capacity < 0 || !(load > 0);
      @ assignable \nothing; guarantees strong;
      @*/
    public LinkedHashMap(int capacity, float load, boolean isByAccess);

    /*@ calls key.{hashCode, equals, compareTo}, this.reorder;
      @*/
    public V get(Object key) { return super.get(key); }

    /*@ calls key.{hashCode, equals, compareTo}, this.reorder;
      @*/
    public V getOrDefault(Object key, V fallback) { return super.getOrDefault(key, fallback); }

    public boolean containsValue(Object value) { return super.containsValue(value); }

    //@ calls \nothing;
    public void clear() { super.clear(); }

    //@ calls \nothing;
    public Set<K> keySet() { return super.keySet(); }

    //@ calls \nothing;
    public Collection<V> values() { return super.values(); }

    //@ calls \nothing;
    public Set<Entry<K, V>> entrySet() { return super.entrySet(); }

    public void forEach(BiConsumer<? super K, ? super V> action) { super.forEach(action); }
}
