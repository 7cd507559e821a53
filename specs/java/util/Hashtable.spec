package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;

public class Hashtable<K, V> implements Map<K, V>, Cloneable, Serializable {
    /*@ ensures theOwner == this && !isFixed && theSize == 0; assignable \nothing; guarantees
      @     nothrow;
      @*/
    public Hashtable();

    // It asks the keys that it holds, where other tables ask the one that it is given.
    //@ calls key.hashCode, \held(this).equals; retains \nothing;
    public V get(Object key);

    //@ calls key.hashCode, \held(this).equals; retains \nothing;
    public boolean containsKey(Object key);

    //@ calls key.hashCode, \held(this).equals; retains \nothing;
    public V remove(Object key);

    //@ calls key.hashCode, \held(this).equals, this.rehash;
    public V put(K key, V value);

    //@ retains \nothing;
    public synchronized void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        Iterator<Map.Entry<K, V>> rest = Hashtable.this.entrySet().iterator();
        while (rest.hasNext()) {
            Map.Entry<K, V> entry = rest.next();
            action.accept(entry.getKey(), entry.getValue());
        }
        Cursor.requireInStep(rest);
    }
}
