package java.util;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() { }

    public E remove() {
        if (isEmpty()) throw new NoSuchElementException();
        return poll();
    }

    public E element() {
        if (isEmpty()) throw new NoSuchElementException();
        return peek();
    }

    public boolean addAll(Collection<? extends E> others) { return super.addAll(others); }
}
