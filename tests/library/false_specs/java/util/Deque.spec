package java.util;

public interface Deque<E> {
    //@ ensures theOwner == this ==> \result; signals (RuntimeException) item == null;
    public boolean offer(E item);
}
