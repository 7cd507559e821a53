package java.util;

/** Not in the JDK: how `List.of`, `Arrays.asList` and their kin are run. */
final class FixedList<E> extends AbstractList<E> implements RandomAccess {
    private final Object[] slots;
    private final boolean maySet;

    FixedList(Object[] slots, boolean maySet) {
        this.slots = Objects.requireNonNull(slots);
        this.maySet = maySet;
    }

    static <E> List<E> withoutNulls(Object... items) {
        ArrayList<E> copy = new ArrayList<>();
        for (Object item : items) copy.add((E) Objects.requireNonNull(item));
        return new FixedList<>(copy.toArray(), false);
    }

    public int size() { return slots.length; }
    public E get(int index) { return (E) slots[index]; }

    public E set(int index, E item) {
        if (!maySet) throw new UnsupportedOperationException();
        E replaced = get(index);
        slots[index] = item;
        return replaced;
    }
}
