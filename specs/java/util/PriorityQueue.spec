package java.util;

import java.io.Serializable;

/** It moves elements between comparisons, so one that throws loses or doubles an element. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final ArrayList<E> items = new ArrayList<>();
    private Comparator<? super E> order;

    /*@ ensures !isBounded && !withholds;
      @ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public PriorityQueue() { }

    /*@ ensures !isBounded && !withholds;
      @ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls items.*, \held(items).{size, iterator, toArray, hasNext, next, compare, compareTo};
      @*/
    public PriorityQueue(Collection<? extends E> items);

    /*@ ensures !isBounded && !withholds;
      @ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public PriorityQueue(Comparator<? super E> order) { this.order = order; }

    /*@ ensures !isBounded && !withholds;
      @ ensures theOwner == this && !isFixed && theSize == 0 && capacity > 0;
      @ signals (IllegalArgumentException) capacity < 1;
      @ assignable \nothing; guarantees strong;
      @*/
    public PriorityQueue(int capacity) { this(capacity, null); }

    /*@ ensures !isBounded && !withholds;
      @ ensures theOwner == this && !isFixed && theSize == 0 && capacity > 0;
      @ signals (IllegalArgumentException) capacity < 1;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.order = order;
    }

    /*@ ensures \result == theSize && \result >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public int size() { return items.size(); }

    /*@ ensures \result == (theSize == 0) && theSize >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls this.size;
      @*/
    public boolean isEmpty() { return items.isEmpty(); }

    //@ ensures theSize == 0; assignable theSize, theItems, theVersion; guarantees nothrow;
    //@ calls \nothing;
    public void clear() { items.clear(); }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theCollection == this && \result.isTracked && !\result.givesEntries;
      @ ensures \result instanceof Cursor;
      @ ensures \result.theSeen == theVersion && \result.theRest == theSize;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public Iterator<E> iterator() { return new Walk(); }

    /*@ ensures \result ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ guarantees strong; pure callback
      @ calls item.equals; retains \nothing;
      @*/
    public boolean contains(Object item) { return items.contains(item); }

    /*@ ensures \result && item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error; assignable theSize, theItems, theVersion;
      @ guarantees basic; callback
      @ calls this.offer, item.compareTo, \held(this).compare; adds
      @*/
    public boolean add(E item) { return offer(item); }

    /*@ ensures \result && item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ signals_only RuntimeException, Error; assignable theSize, theItems, theVersion;
      @ guarantees basic; callback
      @ calls item.compareTo, \held(this).compare; adds
      @*/
    public boolean offer(E item) {
        rise(Objects.requireNonNull(item));
        return true;
    }

    /*@ ensures \old(theSize) > 0 ? \result != null && theSize == \old(theSize) - 1
      @     : \result == null && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) \old(theSize) > 0;
      @ assignable theSize, theItems, theVersion; guarantees basic; callback
      @ calls \held(this).{compare, compareTo};
      @*/
    public E poll() {
        if (items.size() <= 1) return items.isEmpty() ? null : items.remove(0);
        E least = items.get(0);
        sink(items.remove(items.size() - 1));
        return least;
    }

    //@ ensures (\result == null) == (theSize == 0); guarantees nothrow; pure
    //@ calls \nothing;
    public E peek() { return items.isEmpty() ? null : items.get(0); }

    public Object[] toArray() { return items.toArray(); }

    private int compare(E left, E right) {
        return order != null ? order.compare(left, right) : ((Comparable<E>) left).compareTo(right);
    }

    // As in the JDK, the last slot counts only once the new element has found its place.
    private void rise(E item) {
        if (order == null) item = (E) (Comparable<E>) item;
        items.trimToSize();
        int hole = items.size();
        E last = item;
        for (int parent; hole > 0; hole = parent) {
            parent = (hole - 1) / 2;
            if (compare(item, items.get(parent)) >= 0) break;
            if (hole == items.size()) last = items.get(parent);
            else items.set(hole, items.get(parent));
        }
        items.add(last);
        items.set(hole, item);
    }

    private void sink(E item) {
        int hole = 0;
        for (int child; hole < items.size() / 2; hole = child) {
            child = 2 * hole + 1;
            if (child + 1 < items.size() && compare(items.get(child),
                    items.get(child + 1)) > 0) child++;
            if (compare(item, items.get(child)) <= 0) break;
            items.set(hole, items.get(child));
        }
        items.set(hole, item);
    }

    private final class Walk extends Cursor<E> {
        Walk() { super(items); }

        native void removeAt(int index);
    }
}
