package java.util;

public class LinkedHashMap<K, V> {
    //@ signals_only RuntimeException; pure calls key.equals;
    public V get(Object key);
}
