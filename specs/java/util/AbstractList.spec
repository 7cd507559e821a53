package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() { }

    public Iterator<E> iterator() { return new Cursor<>(this); }
    public E set(int index, E item) { throw new UnsupportedOperationException(); }
    public void add(int index, E item) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }

    public boolean add(E item) {
        add(size(), item);
        return true;
    }

    public int indexOf(Object item) {
        for (int at = 0; at < size(); at++) if (Objects.equals(item, get(at))) return at;
        return -1;
    }

    public boolean equals(Object other) {
        return other instanceof List<?> list && Arrays.equals(toArray(), list.toArray());
    }

    public int hashCode() { return Arrays.hashCode(toArray()); }
}
