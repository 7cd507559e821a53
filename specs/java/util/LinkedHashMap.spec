package java.util;

import java.util.function.BiConsumer;

public class LinkedHashMap<K, V> extends HashMap<K, V> {
    //@ ensures theOwner == this && theSize == 0; assignable \nothing; guarantees nothrow;
    public LinkedHashMap() { this(16); }

    /*@ ensures theOwner == this;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @*/
    public LinkedHashMap(Map<? extends K, ? extends V> entries) {
        this();
        entries.forEach(rows::put);
    }

    /*@ ensures theOwner == this && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public LinkedHashMap(int capacity) {
        super(capacity);
        rows.keepInsertionOrder();
    }

    public V get(Object key) { return super.get(key); }
    public V getOrDefault(Object key, V fallback) { return super.getOrDefault(key, fallback); }
    public boolean containsValue(Object value) { return super.containsValue(value); }
    public void clear() { super.clear(); }
    public Set<K> keySet() { return super.keySet(); }
    public Collection<V> values() { return super.values(); }
    public Set<Entry<K, V>> entrySet() { return super.entrySet(); }
    public void forEach(BiConsumer<? super K, ? super V> action) { super.forEach(action); }
}
