package java.util;

public class HashMap<K, V> {
    //@ guarantees strong;
    public V put(K key, V value);
}
