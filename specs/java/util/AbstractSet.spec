package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() { }

    public boolean removeAll(Collection<?> others) { return super.removeAll(others); }

    public boolean equals(Object other) {
        return other instanceof Set<?> set && set.size() == size() && containsAll(set);
    }

    public int hashCode() {
        int hash = 0;
        for (E item : this) hash += Objects.hashCode(item);
        return hash;
    }
}
