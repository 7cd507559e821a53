package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {
    //@ assignable \nothing; guarantees nothrow;
    protected AbstractCollection() { }

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.*, \held(this).{toString, getMessage, getLocalizedMessage};
      @*/
    public String toString() {
        StringBuilder text = new StringBuilder("[");
        for (Iterator<E> rest = iterator(); rest.hasNext(); ) {
            E item = rest.next();
            text.append(item == this ? "(this Collection)" : String.valueOf(item));
            if (rest.hasNext()) text.append(", ");
        }
        return text.append(']').toString();
    }

    public boolean isEmpty() { return size() == 0; }
    public boolean add(E item) { throw new UnsupportedOperationException(); }

    public boolean contains(Object item) {
        for (E held : this) if (Objects.equals(item, held)) return true;
        return false;
    }

    public boolean containsAll(Collection<?> others) {
        for (Object other : others) if (!contains(other)) return false;
        return true;
    }

    public Object[] toArray() {
        ArrayList<E> copy = new ArrayList<>();
        for (E item : this) copy.add(item);
        return copy.toArray();
    }

    public <T> T[] toArray(T[] target) {
        Object[] items = toArray();
        T[] result = target.length < items.length ? Arrays.copyOf(target, items.length) : target;
        System.arraycopy(items, 0, result, 0, items.length);
        if (result.length > items.length) result[items.length] = null;
        return result;
    }

    public boolean addAll(Collection<? extends E> others) {
        boolean hasGrown = false;
        for (E other : others) hasGrown |= add(other);
        return hasGrown;
    }

    public boolean remove(Object item) {
        for (Iterator<E> rest = iterator(); rest.hasNext(); ) {
            if (!Objects.equals(item, rest.next())) continue;
            rest.remove();
            return true;
        }
        return false;
    }

    public boolean removeAll(Collection<?> others) { return removeWhere(others, true); }
    public boolean retainAll(Collection<?> others) { return removeWhere(others, false); }

    private boolean removeWhere(Collection<?> others, boolean isAmong) {
        Objects.requireNonNull(others);
        int size = size();
        for (Iterator<E> rest = iterator(); rest.hasNext(); ) {
            if (others.contains(rest.next()) == isAmong) rest.remove();
        }
        return size() < size;
    }
}
