package java.util;

/** Not in the JDK: it stands for every tracked iterator, and walks a list by index. */
class Cursor<E> implements Iterator<E> {
    private final AbstractList<?> items;
    private int next;
    private boolean mayRemove;
    private int seen;

    Cursor(AbstractList<?> items) {
        this.items = items;
        seen = items.modCount;
    }

    /*@ signals (ConcurrentModificationException) !Iterator.isInStep(it);
      @ assignable \nothing; guarantees strong;
      @ calls \nothing; retains \nothing;
      @*/
    static void requireInStep(Iterator<?> it) {
        if (!(it instanceof Cursor)) return;
        Cursor<?> cursor = (Cursor<?>) it;
        if (cursor.seen != cursor.items.modCount) throw new ConcurrentModificationException();
    }

    // An unseen map may override a default method, and check there that it has not been changed.
    /*@ signals_only ConcurrentModificationException; assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    static void mayNoticeChange() { }

    public final boolean hasNext() { return next != items.size(); }

    public final E next() {
        requireInStep(this);
        if (next >= items.size()) throw new NoSuchElementException();
        mayRemove = true;
        return show(items.get(next++));
    }

    public final void remove() {
        if (!mayRemove) throw new IllegalStateException();
        requireInStep(this);
        removeAt(--next);
        mayRemove = false;
        seen = items.modCount;
    }

    E show(Object item) { return (E) item; }
    void removeAt(int index) { items.remove(index); }
}
