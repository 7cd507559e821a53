package java.util;

/** Not in the JDK: how `Set.of`, `Collections.unmodifiableSet` and their kin are run. */
final class FixedSet<E> extends AbstractSet<E> {
    private final Set<? extends E> shown;
    private final boolean admitsNull;

    FixedSet(Set<? extends E> shown, boolean admitsNull) {
        this.shown = Objects.requireNonNull(shown);
        this.admitsNull = admitsNull;
    }

    static <E> Set<E> withoutNulls(boolean admitsRepeats, Object... items) {
        HashSet<E> copy = new HashSet<>();
        for (Object item : items) {
            if (!copy.add((E) Objects.requireNonNull(item)) && !admitsRepeats) {
                throw new IllegalArgumentException("duplicate element: " + item);
            }
        }
        return new FixedSet<>(copy, false);
    }

    public int size() { return shown.size(); }

    public boolean contains(Object item) {
        return shown.contains(admitsNull ? item : Objects.requireNonNull(item));
    }

    public Iterator<E> iterator() {
        Iterator<? extends E> rest = shown.iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return rest.hasNext(); }
            public E next() { return rest.next(); }
        };
    }

    public boolean remove(Object item) { throw new UnsupportedOperationException(); }
    public boolean addAll(Collection<? extends E> others) { return remove(null); }
    public boolean removeAll(Collection<?> others) { return remove(null); }
    public boolean retainAll(Collection<?> others) { return remove(null); }
    public void clear() { remove(null); }
}
