package java.util;

import java.io.Serializable;

public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable,
        Serializable {
    private final ArrayList<E> items = new ArrayList<>();

    /*@ ensures !isBounded && !withholds;
      @ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public ArrayDeque() { }

    /*@ ensures !isBounded && !withholds;
      @ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.addLast, items.*, \held(items).{size, iterator, toArray, hasNext, next};
      @*/
    public ArrayDeque(Collection<? extends E> items) { for (E item : items) add(item); }

    /*@ ensures !isBounded && !withholds;
      @ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public ArrayDeque(int capacity) { }

    /*@ ensures \result == theSize && \result >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
      @*/
    public int size() { return items.size(); }

    /*@ ensures \result == (theSize == 0) && theSize >= 0;
      @ accessible theSize; guarantees nothrow; strictly_pure
      @ calls \nothing;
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
    public Iterator<E> iterator() { return items.iterator(); }

    /*@ ensures \result ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ guarantees strong; pure callback
      @ calls item.equals; retains \nothing;
      @*/
    public boolean contains(Object item) { return items.contains(item); }

    /*@ ensures \result && item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\old(theItems), \seq_singleton(item))
      @     && theItems.length == theSize;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls this.addLast; adds
      @*/
    public boolean add(E item) { return items.add(Objects.requireNonNull(item)); }

    /*@ ensures \result && item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\old(theItems), \seq_singleton(item))
      @     && theItems.length == theSize;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls this.{offerLast, addLast}; adds
      @*/
    public boolean offer(E item) { return items.add(Objects.requireNonNull(item)); }

    /*@ ensures \result && item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\seq_singleton(item), \old(theItems))
      @     && theItems.length == theSize;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls this.addFirst; adds
      @*/
    public boolean offerFirst(E item) {
        addFirst(item);
        return true;
    }

    /*@ ensures \result && item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\old(theItems), \seq_singleton(item))
      @     && theItems.length == theSize;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls this.addLast; adds
      @*/
    public boolean offerLast(E item) { return add(item); }

    /*@ ensures item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\seq_singleton(item), \old(theItems))
      @     && theItems.length == theSize;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls \nothing; adds
      @*/
    public void addFirst(E item) { items.add(0, Objects.requireNonNull(item)); }

    /*@ ensures item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\old(theItems), \seq_singleton(item))
      @     && theItems.length == theSize;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls \nothing; adds
      @*/
    public void addLast(E item) { add(item); }

    /*@ ensures item != null && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\seq_singleton(item), \old(theItems))
      @     && theItems.length == theSize;
      @ signals (NullPointerException) item == null;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls this.addFirst; adds
      @*/
    public void push(E item) { items.add(0, Objects.requireNonNull(item)); }

    /*@ ensures \result != null && \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ ensures \old(theItems) == \seq_concat(\seq_singleton(\result), theItems)
      @     && theItems.length == theSize;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls this.{removeFirst, pollFirst};
      @*/
    public E remove() { return items.remove(end(false)); }

    /*@ ensures \result != null && \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ ensures \old(theItems) == \seq_concat(\seq_singleton(\result), theItems)
      @     && theItems.length == theSize;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls this.pollFirst;
      @*/
    public E removeFirst() { return items.remove(end(false)); }

    /*@ ensures \result != null && \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ ensures \old(theItems) == \seq_concat(theItems, \seq_singleton(\result))
      @     && theItems.length == theSize;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls this.pollLast;
      @*/
    public E removeLast() { return items.remove(end(true)); }

    /*@ ensures \result != null && \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ ensures \old(theItems) == \seq_concat(\seq_singleton(\result), theItems)
      @     && theItems.length == theSize;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls this.{removeFirst, pollFirst};
      @*/
    public E pop() { return items.remove(end(false)); }

    /*@ ensures \old(theSize) > 0 ? \result != null && theSize == \old(theSize) - 1
      @     : \result == null && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ ensures \old(theSize) > 0 ==> theItems.length == theSize
      @     && \old(theItems) == \seq_concat(\seq_singleton(\result), theItems);
      @ ensures \old(theSize) <= 0 ==> theItems == \old(theItems);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls this.pollFirst;
      @*/
    public E poll() { return items.isEmpty() ? null : removeFirst(); }

    /*@ ensures \old(theSize) > 0 ? \result != null && theSize == \old(theSize) - 1
      @     : \result == null && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ ensures \old(theSize) > 0 ==> theItems.length == theSize
      @     && \old(theItems) == \seq_concat(\seq_singleton(\result), theItems);
      @ ensures \old(theSize) <= 0 ==> theItems == \old(theItems);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls \nothing;
      @*/
    public E pollFirst() { return items.isEmpty() ? null : removeFirst(); }

    /*@ ensures \old(theSize) > 0 ? \result != null && theSize == \old(theSize) - 1
      @     : \result == null && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ ensures \old(theSize) > 0 ==> theItems.length == theSize
      @     && \old(theItems) == \seq_concat(theItems, \seq_singleton(\result));
      @ ensures \old(theSize) <= 0 ==> theItems == \old(theItems);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls \nothing;
      @*/
    public E pollLast() { return items.isEmpty() ? null : removeLast(); }

    /*@ ensures \result != null && theSize > 0;
      @ signals (NoSuchElementException) theSize == 0;
      @ guarantees strong; pure
      @ calls this.getFirst;
      @*/
    public E element() { return getFirst(); }

    /*@ ensures \result != null && theSize > 0;
      @ ensures \result == (Object) theItems[0];
      @ signals (NoSuchElementException) theSize == 0;
      @ guarantees strong; pure
      @ calls \nothing;
      @*/
    public E getFirst() { return items.get(end(false)); }

    /*@ ensures \result != null && theSize > 0;
      @ ensures \result == (Object) theItems[theSize - 1];
      @ signals (NoSuchElementException) theSize == 0;
      @ guarantees strong; pure
      @ calls \nothing;
      @*/
    public E getLast() { return items.get(end(true)); }

    /*@ ensures (\result == null) == (theSize == 0);
      @ ensures theSize > 0 ==> \result == (Object) theItems[0];
      @ guarantees nothrow; pure
      @ calls this.peekFirst;
      @*/
    public E peek() { return items.isEmpty() ? null : getFirst(); }

    /*@ ensures (\result == null) == (theSize == 0);
      @ ensures theSize > 0 ==> \result == (Object) theItems[0];
      @ guarantees nothrow; pure
      @ calls \nothing;
      @*/
    public E peekFirst() { return items.isEmpty() ? null : getFirst(); }

    /*@ ensures (\result == null) == (theSize == 0);
      @ ensures theSize > 0 ==> \result == (Object) theItems[theSize - 1];
      @ guarantees nothrow; pure
      @ calls \nothing;
      @*/
    public E peekLast() { return items.isEmpty() ? null : getLast(); }

    /*@ ensures \result ? theSize == \old(theSize) - 1 : theSize == \old(theSize)
      @     && theVersion == \old(theVersion);
      @ ensures !\result ==> theItems == \old(theItems);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ assignable theSize, theItems, theVersion; guarantees strong; callback
      @ calls item.equals, this.removeFirstOccurrence; retains \nothing;
      @*/
    public boolean remove(Object item) { return items.remove(item); }

    public Object[] toArray() { return items.toArray(); }

    public boolean addAll(Collection<? extends E> others) {
        for (Object other : others.toArray()) add((E) other);
        return !others.isEmpty();
    }

    private int end(boolean isLast) {
        if (items.isEmpty()) throw new NoSuchElementException();
        return isLast ? items.size() - 1 : 0;
    }
}
