package java.util;

public interface Queue<E> {
    //@ ensures \old(theSize) > 0 ==> theSize == \old(theSize) - 1;
    public E poll();
}
