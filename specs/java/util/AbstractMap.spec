package java.util;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    //@ assignable \nothing; guarantees nothrow;
    protected AbstractMap() { }

    public boolean isEmpty() { return size() == 0; }
    public int hashCode() { return entrySet().hashCode(); }

    public boolean equals(Object other) {
        return other instanceof Map<?, ?> map && entrySet().equals(map.entrySet());
    }

    public String toString() {
        String entries = entrySet().toString();
        return "{" + entries.substring(1, entries.length() - 1) + "}";
    }
}
