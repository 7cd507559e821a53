package java.lang;

public interface Comparable<T> {
    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    int compareTo(T other);
}
