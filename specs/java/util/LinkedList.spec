package java.util;

import java.io.Serializable;

public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>,
        Cloneable, Serializable {
    private final ArrayList<E> items = new ArrayList<>();

    /*@ ensures !isBounded && !withholds && theArray == null;
      @ ensures theOwner == this && !isFixed && theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public LinkedList() { }

    /*@ ensures !isBounded && !withholds && theArray == null;
      @ ensures theOwner == this && !isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong; callback
      @ calls this.addAll, items.*, \held(items).{size, iterator, toArray, hasNext, next};
      @*/
    public LinkedList(Collection<? extends E> items) { for (E item : items) add(item); }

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
      @ calls this.listIterator;
      @*/
    public Iterator<E> iterator() { return items.iterator(); }

    /*@ ensures Collection.isTracked(this, item)
      @     ==> \result == (0 <= Collection.theIndex(theItems, String.theKeyOf(item)) < theSize);
      @ ensures \result ==> theSize > 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ guarantees strong; pure callback
      @ calls item.equals, this.indexOf; retains \nothing; keyed
      @*/
    public boolean contains(Object item) { return items.contains(item); }

    /*@ requires 0 <= index < theSize;
      @ ensures \result == (Object) theItems[index];
      @ accessible theSize, theItems; guarantees nothrow;
      @ also
      @ requires index < 0 || index >= theSize;
      @ ensures false;
      @ signals_only IndexOutOfBoundsException; accessible theSize; guarantees strong; strictly_pure
      @ calls \nothing;
      @*/
    public E get(int index) { return items.get(checked(index)); }

    /*@ ensures 0 <= index < theSize;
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
    public E set(int index, E item) { return items.set(checked(index), item); }

    /*@ ensures 0 <= index <= \old(theSize) && theSize == \old(theSize) + 1;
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
    public void add(int index, E item) { items.add(index, item); }

    /*@ ensures 0 <= index < \old(theSize) && theSize == \old(theSize) - 1;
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
    public E remove(int index) { return items.remove(checked(index)); }

    /*@ ensures \result ? theSize == \old(theSize) - 1 : theSize == \old(theSize)
      @     && theVersion == \old(theVersion);
      @ ensures Collection.isTracked(this, item)
      @     ==> \result
      @     == \old(0 <= Collection.theIndex(theItems, String.theKeyOf(item)) < theSize);
      @ ensures Collection.isTracked(this, item)
      @     && \old(Collection.theIndex(theItems, String.theKeyOf(item)) == theSize - 1
      @     && theSize > 0)
      @     ==> theItems.length == theSize && \old(theItems)
      @         == \seq_concat(theItems, \seq_singleton((Object) \old(theItems)[theSize]));
      @ ensures !\result ==> theItems == \old(theItems);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !Collection.isPlain(item);
      @ assignable theSize, theItems, theVersion; guarantees strong; callback
      @ calls item.equals; retains \nothing;
      @*/
    public boolean remove(Object item) { return items.remove(item); }

    /*@ ensures \result && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\old(theItems), \seq_singleton(item))
      @     && theItems.length == theSize;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls \nothing; adds
      @*/
    public boolean add(E item) { return items.add(item); }

    /*@ ensures \result && \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\old(theItems), \seq_singleton(item))
      @     && theItems.length == theSize;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls this.add; adds
      @*/
    public boolean offer(E item) { return items.add(item); }

    /*@ ensures \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\seq_singleton(item), \old(theItems))
      @     && theItems.length == theSize;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls \nothing; adds
      @*/
    public void addFirst(E item) { items.add(0, item); }

    /*@ ensures \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\old(theItems), \seq_singleton(item))
      @     && theItems.length == theSize;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls \nothing; adds
      @*/
    public void addLast(E item) { add(item); }

    /*@ ensures \old(theSize) >= 0 && theSize == \old(theSize) + 1;
      @ ensures theItems == \seq_concat(\seq_singleton(item), \old(theItems))
      @     && theItems.length == theSize;
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls this.addFirst; adds
      @*/
    public void push(E item) { items.add(0, item); }

    /*@ ensures \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ ensures \old(theItems) == \seq_concat(\seq_singleton(\result), theItems)
      @     && theItems.length == theSize;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls this.removeFirst;
      @*/
    public E remove() { return items.remove(end(false)); }

    /*@ ensures \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ ensures \old(theItems) == \seq_concat(\seq_singleton(\result), theItems)
      @     && theItems.length == theSize;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls \nothing;
      @*/
    public E removeFirst() { return items.remove(end(false)); }

    /*@ ensures \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ ensures \old(theItems) == \seq_concat(theItems, \seq_singleton(\result))
      @     && theItems.length == theSize;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls \nothing;
      @*/
    public E removeLast() { return items.remove(end(true)); }

    /*@ ensures \old(theSize) > 0 && theSize == \old(theSize) - 1;
      @ ensures \old(theItems) == \seq_concat(\seq_singleton(\result), theItems)
      @     && theItems.length == theSize;
      @ signals (NoSuchElementException) theSize == 0;
      @ assignable theSize, theItems, theVersion; guarantees strong;
      @ calls this.removeFirst;
      @*/
    public E pop() { return items.remove(end(false)); }

    /*@ ensures \old(theSize) > 0 ? theSize == \old(theSize) - 1 : \result == null
      @     && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ ensures \old(theSize) > 0 ==> theItems.length == theSize
      @     && \old(theItems) == \seq_concat(\seq_singleton(\result), theItems);
      @ ensures \old(theSize) <= 0 ==> theItems == \old(theItems);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls \nothing;
      @*/
    public E poll() { return items.isEmpty() ? null : removeFirst(); }

    /*@ ensures \old(theSize) > 0 ? theSize == \old(theSize) - 1 : \result == null
      @     && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ ensures \old(theSize) > 0 ==> theItems.length == theSize
      @     && \old(theItems) == \seq_concat(\seq_singleton(\result), theItems);
      @ ensures \old(theSize) <= 0 ==> theItems == \old(theItems);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls \nothing;
      @*/
    public E pollFirst() { return items.isEmpty() ? null : removeFirst(); }

    /*@ ensures \old(theSize) > 0 ? theSize == \old(theSize) - 1 : \result == null
      @     && theSize == \old(theSize) && theVersion == \old(theVersion);
      @ ensures \old(theSize) > 0 ==> theItems.length == theSize
      @     && \old(theItems) == \seq_concat(theItems, \seq_singleton(\result));
      @ ensures \old(theSize) <= 0 ==> theItems == \old(theItems);
      @ assignable theSize, theItems, theVersion; guarantees nothrow;
      @ calls \nothing;
      @*/
    public E pollLast() { return items.isEmpty() ? null : removeLast(); }

    /*@ ensures theSize > 0; signals (NoSuchElementException) theSize == 0; guarantees strong; pure
      @ ensures \result == (Object) theItems[0];
      @ calls \nothing;
      @*/
    public E getFirst() { return items.get(end(false)); }

    /*@ ensures theSize > 0; signals (NoSuchElementException) theSize == 0; guarantees strong; pure
      @ ensures \result == (Object) theItems[theSize - 1];
      @ calls \nothing;
      @*/
    public E getLast() { return items.get(end(true)); }

    /*@ ensures theSize == 0 ==> \result == null;
      @ ensures theSize > 0 ==> \result == (Object) theItems[0];
      @ guarantees nothrow; pure
      @ calls \nothing;
      @*/
    public E peek() { return items.isEmpty() ? null : getFirst(); }

    /*@ ensures theSize == 0 ==> \result == null;
      @ ensures theSize > 0 ==> \result == (Object) theItems[0];
      @ guarantees nothrow; pure
      @ calls \nothing;
      @*/
    public E peekFirst() { return items.isEmpty() ? null : getFirst(); }

    /*@ ensures theSize == 0 ==> \result == null;
      @ ensures theSize > 0 ==> \result == (Object) theItems[theSize - 1];
      @ guarantees nothrow; pure
      @ calls \nothing;
      @*/
    public E peekLast() { return items.isEmpty() ? null : getLast(); }

    public Object[] toArray() { return items.toArray(); }

    public boolean addAll(Collection<? extends E> others) {
        for (Object other : others.toArray()) add((E) other);
        return !others.isEmpty();
    }

    private int end(boolean isLast) {
        if (items.isEmpty()) throw new NoSuchElementException();
        return isLast ? items.size() - 1 : 0;
    }

    public int indexOf(Object item) { return items.indexOf(item); }

    private int checked(int index) {
        if (0 <= index && index < size()) return index;
        throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size());
    }
}
