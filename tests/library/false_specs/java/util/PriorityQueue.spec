package java.util;

public class PriorityQueue<E> {
    //@ guarantees strong;
    public boolean offer(E item);
}
