package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable,
        Serializable {
    private Object[] slots = new Object[0];
    private int count;

    /*@ ensures theArray == null;
      @ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public ArrayList() { }

    /*@ ensures theArray == null;
      @ ensures theOwner == this && !isFixed && theSize == 0 && capacity >= 0;
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    }

    /*@ ensures theArray == null;
      @ ensures theOwner == this && !isFixed && items != null;
      @ ensures items.theOwner == items ==> theSize == items.theSize;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) items == null || items.theOwner != items && !items.mirrorsMap;
      @ assignable \nothing; guarantees strong;
      @ calls items.*, \held(items).{size, iterator, toArray, hasNext, next};
      @*/
    public ArrayList(Collection<? extends E> items) { addAll(items); }

    /*@ ensures \result == theSize && \result >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public int size() { return count; }

    /*@ ensures \result == (theSize == 0) && theSize >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public boolean isEmpty() { return count == 0; }

    /*@ requires 0 <= index < theSize;
      @ ensures \result == (Object) theItems[index];
      @ accessible theSize, theItems; guarantees nothrow;
      @ also
      @ requires index < 0 || index >= theSize;
      @ ensures false;
      @ signals_only IndexOutOfBoundsException; accessible theSize; guarantees strong; strictly_pure
      @ calls \nothing;
      @*/
    public E get(int index) { return (E) slots[Objects.checkIndex(index, count)]; }

    /*@ ensures 0 <= index < theSize && \result == (Object) \old(theItems)[index];
      @ ensures (Object) theItems[index] == item;
      @ ensures theItems.length == theSize
      @     && Collection.theFront(\old(theItems), index).length == index
      @     && \old(theItems) == \seq_concat(Collection.theFront(\old(theItems), index),
      @         \seq_concat(\seq_singleton(\result), Collection.theBack(\old(theItems), index + 1)))
      @     && theItems == \seq_concat(Collection.theFront(\old(theItems), index),
      @         \seq_concat(\seq_singleton(item), Collection.theBack(\old(theItems), index + 1)));
      @ signals (IndexOutOfBoundsException) index < 0 || index >= theSize;
      @ assignable theItems, theVersion; guarantees strong;
      @ calls \nothing;
      @*/
    public E set(int index, E item) {
        E replaced = get(index);
        slots[index] = item;
        return replaced;
    }

    /*@ ensures \result && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures \old(theItems).length == \old(theSize);
      @ ensures theItems == \seq_concat(\old(theItems), \seq_singleton(item));
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls \nothing; adds
      @*/
    public boolean add(E item) {
        add(count, item);
        return true;
    }

    /*@ ensures 0 <= index <= \old(theSize) && theSize == \old(theSize) + 1;
      @ ensures (Object) theItems[index] == item;
      @ ensures theItems.length == theSize
      @     && Collection.theFront(\old(theItems), index).length == index
      @     && \old(theItems) == \seq_concat(Collection.theFront(\old(theItems), index),
      @         Collection.theBack(\old(theItems), index))
      @     && theItems == \seq_concat(Collection.theFront(\old(theItems), index),
      @         \seq_concat(\seq_singleton(item), Collection.theBack(\old(theItems), index)));
      @ signals (IndexOutOfBoundsException) index < 0 || index > theSize;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls \nothing; adds
      @*/
    public void add(int index, E item) {
        if (index < 0 || index > count) {
            throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + count);
        }
        if (count == slots.length) slots = Arrays.copyOf(slots, 2 * count + 4);
        System.arraycopy(slots, index, slots, index + 1, count++ - index);
        slots[index] = item;
        modCount++;
    }

    /*@ ensures others != null && theSize >= \old(theSize);
      @ ensures others.theOwner == others ==> theSize == \old(theSize + others.theSize);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) others == null || others.theOwner != others && !others.mirrorsMap;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls others.*, \held(others).{size, iterator, toArray, hasNext, next};
      @*/
    public boolean addAll(Collection<? extends E> others) {
        Object[] added = others.toArray();
        modCount++;
        for (Object item : added) add(count, (E) item);
        return added.length > 0;
    }

    /*@ ensures 0 <= index < \old(theSize) && theSize == \old(theSize) - 1;
      @ ensures \result == (Object) \old(theItems)[index];
      @ ensures theItems.length == theSize
      @     && Collection.theFront(\old(theItems), index).length == index
      @     && \old(theItems) == \seq_concat(Collection.theFront(\old(theItems), index),
      @         \seq_concat(\seq_singleton(\result), Collection.theBack(\old(theItems), index + 1)))
      @     && theItems == \seq_concat(Collection.theFront(\old(theItems), index),
      @         Collection.theBack(\old(theItems), index + 1));
      @ signals (IndexOutOfBoundsException) index < 0 || index >= theSize;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls \nothing;
      @*/
    public E remove(int index) {
        E removed = get(index);
        System.arraycopy(slots, index + 1, slots, index, --count - index);
        modCount++;
        return removed;
    }

    /*@ ensures \result ? \old(theSize) > 0 && theSize == \old(theSize) - 1
      @     : theSize == \old(theSize) && theVersion == \old(theVersion)
      @     && theItems == \old(theItems);
      @ ensures Collection.isTracked(this, item)
      @     ==> \result
      @     == \old(0 <= Collection.theIndex(theItems, String.theKeyOf(item)) < theSize);
      @ ensures Collection.isTracked(this, item)
      @     && \old(Collection.theIndex(theItems, String.theKeyOf(item)) == theSize - 1
      @     && theSize > 0)
      @     ==> theItems.length == theSize && \old(theItems)
      @         == \seq_concat(theItems, \seq_singleton((Object) \old(theItems)[theSize]));
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ assignable theSize, theItems, theVersion; guarantees strong; callback
      @ calls item.equals; retains \nothing;
      @*/
    public boolean remove(Object item) {
        int index = indexOf(item);
        if (index >= 0) remove(index);
        return index >= 0;
    }

    //@ ensures theSize == 0; assignable theSize, theItems, theVersion; guarantees nothrow;
    //@ calls \nothing;
    public void clear() {
        count = 0;
        modCount++;
    }

    /*@ ensures -1 <= \result < theSize;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ guarantees strong; pure callback
      @ calls item.equals; retains \nothing;
      @*/
    public int indexOf(Object item) {
        for (int at = 0; at < count; at++) {
            if (item == null ? slots[at] == null : item.equals(slots[at])) return at;
        }
        return -1;
    }

    /*@ ensures Collection.isTracked(this, item)
      @     ==> \result == (0 <= Collection.theIndex(theItems, String.theKeyOf(item)) < theSize);
      @ ensures \result ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ guarantees strong; pure callback
      @ calls item.equals, this.indexOf; retains \nothing; keyed
      @*/
    public boolean contains(Object item) { return indexOf(item) >= 0; }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.length == theSize;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public Object[] toArray() { return Arrays.copyOf(slots, count); }

    /*@ signals_only RuntimeException, Error; assignable theItems, theVersion; guarantees basic;
      @ callback
      @ calls order.compare, \held(this).compareTo; retains \nothing;
      @*/
    public void sort(Comparator<? super E> order) {
        Arrays.sort((E[]) slots, 0, count, order);
        modCount++;
    }

    //@ assignable theVersion; guarantees nothrow;
    //@ calls \nothing;
    public void ensureCapacity(int capacity) {
        if (capacity > Math.max(slots.length, 10)) modCount++;
    }

    //@ assignable theVersion; guarantees nothrow;
    //@ calls \nothing;
    public void trimToSize() { modCount++; }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theCollection == this && \result.isTracked && !\result.givesEntries;
      @ ensures \result instanceof Cursor;
      @ ensures \result.theSeen == theVersion && \result.theRest == theSize;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public Iterator<E> iterator() { return new Cursor<>(this); }

    // Callers see these two bodies, and so what their lambdas do.
    //@ retains \nothing;
    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        Iterator<E> rest = ArrayList.this.iterator();
        for (int left = ArrayList.this.size(); left > 0; left--) action.accept(rest.next());
        Cursor.requireInStep(rest);
    }

    //@ retains \nothing;
    public boolean removeIf(Predicate<? super E> test) {
        Objects.requireNonNull(test);
        ArrayList<E> kept = new ArrayList<>();
        Iterator<E> rest = ArrayList.this.iterator();
        for (int left = ArrayList.this.size(); left > 0; left--) {
            E item = rest.next();
            if (!test.test(item)) kept.add(item);
        }
        Cursor.requireInStep(rest);
        if (kept.size() == ArrayList.this.size()) return false;
        ArrayList.this.clear();
        ArrayList.this.addAll(kept);
        return true;
    }

    public <T> T[] toArray(T[] target) { return super.toArray(target); }
    public boolean removeAll(Collection<?> others) { return super.removeAll(others); }
    public boolean retainAll(Collection<?> others) { return super.retainAll(others); }
    public boolean equals(Object other) { return super.equals(other); }
    public int hashCode() { return super.hashCode(); }
}
