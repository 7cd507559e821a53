package java.util;

public interface Map<K, V> {
    //@ signals (RuntimeException) theOwner != this;
    public void clear();
}
