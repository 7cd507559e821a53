package java.util;

public interface List<E> extends Collection<E> {
    /** The array that `Arrays.asList` wraps, if any. */
    //@ instance ghost final Object[] theArray;

    /*@ requires theOwner == this && 0 <= index < theSize;
      @ ensures !isFixed ==> \result == (Object) theItems[index];
      @ guarantees nothrow;
      @ also
      @ requires theOwner == this && (index < 0 || index >= theSize);
      @ ensures false;
      @ signals_only IndexOutOfBoundsException; guarantees strong;
      @ also
      @ requires theOwner != this;
      @ ensures index >= 0;
      @ signals_only RuntimeException, Error; guarantees strong; pure
      @ calls \held(this).get;
      @*/
    E get(int index);

    /*@ ensures index >= 0 && (theOwner == this ==> index < theSize);
      @ ensures theOwner == this && !isFixed
      @     ==> theItems.length == theSize
      @     && Collection.theFront(\old(theItems), index).length == index
      @     && \old(theItems) == \seq_concat(Collection.theFront(\old(theItems), index),
      @         \seq_concat(\seq_singleton(\result), Collection.theBack(\old(theItems), index + 1)))
      @     && theItems == \seq_concat(Collection.theFront(\old(theItems), index),
      @         \seq_concat(\seq_singleton(item), Collection.theBack(\old(theItems), index + 1)));
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isFixed || index < 0 || index >= theSize;
      @ assignable theOwner.theItems, theOwner.theVersion, theArray[*]; guarantees strong;
      @ calls \held(this).set;
      @*/
    E set(int index, E item);

    /*@ ensures theOwner == this ==> \result && theSize == \old(theSize) + 1;
      @ ensures theOwner == this && !isFixed ==> theItems.length == theSize
      @     && theItems == \seq_concat(\old(theItems), \seq_singleton(item));
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isFixed;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees strong;
      @ calls \held(this).add; adds
      @*/
    boolean add(E item);

    // A Vector ends its iterators even when one of the next three fails.
    /*@ ensures theOwner == this ==> 0 <= index <= \old(theSize) && theSize == \old(theSize) + 1;
      @ ensures theOwner == this && !isFixed
      @     ==> theItems.length == theSize
      @     && Collection.theFront(\old(theItems), index).length == index
      @     && \old(theItems) == \seq_concat(Collection.theFront(\old(theItems), index),
      @         Collection.theBack(\old(theItems), index))
      @     && theItems == \seq_concat(Collection.theFront(\old(theItems), index),
      @         \seq_concat(\seq_singleton(item), Collection.theBack(\old(theItems), index)));
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isFixed || index < 0 || index > \old(theSize);
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion;
      @ guarantees strong except theVersion;
      @ calls \held(this).add; adds
      @*/
    void add(int index, E item);

    /*@ ensures theOwner == this ==> 0 <= index < \old(theSize) && theSize == \old(theSize) - 1;
      @ ensures theOwner == this && !isFixed
      @     ==> theItems.length == theSize
      @     && Collection.theFront(\old(theItems), index).length == index
      @     && \old(theItems) == \seq_concat(Collection.theFront(\old(theItems), index),
      @         \seq_concat(\seq_singleton(\result), Collection.theBack(\old(theItems), index + 1)))
      @     && theItems == \seq_concat(Collection.theFront(\old(theItems), index),
      @         Collection.theBack(\old(theItems), index + 1));
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isFixed || index < 0 || index >= theSize;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion;
      @ guarantees strong except theVersion;
      @ calls \held(this).remove;
      @*/
    E remove(int index);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) - (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isFixed || !Collection.isPlain(item);
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion;
      @ guarantees strong except theVersion; callback
      @ calls item.equals, \held(this).remove; retains \nothing;
      @*/
    boolean remove(Object item);

    /*@ ensures theOwner == this ==> theSize >= \old(theSize);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion; guarantees basic;
      @ calls this.add, others.*, \held(others).{size, iterator, toArray, hasNext, next},
      @     \held(this).addAll;
      @*/
    boolean addAll(int index, Collection<? extends E> others);

    /*@ ensures \result >= -1 && (theOwner == this ==> \result < theSize);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isFixed || !Collection.isPlain(item);
      @ guarantees strong; pure callback
      @ calls item.equals, \held(this).indexOf; retains \nothing;
      @*/
    int indexOf(Object item);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls this.*, other.{size, iterator, listIterator}, \held(this).{equals, hashCode},
    //@     \held(other).{equals, hashCode, compareTo, compare};
    //@ retains \nothing;
    boolean equals(Object other);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls this.iterator, \held(this).hashCode;
    int hashCode();

    /*@ ensures \result >= -1 && (theOwner == this ==> \result < theSize);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isFixed || !Collection.isPlain(item);
      @ guarantees strong; pure callback
      @ calls item.equals, \held(this).lastIndexOf; retains \nothing;
      @*/
    int lastIndexOf(Object item);

    /*@ signals_only RuntimeException, Error;
      @ assignable theOwner.theItems, theOwner.theVersion, theArray[*]; guarantees basic; callback
      @ calls this.*, order.compare, \held(this).{compareTo, sort, set}; retains \nothing;
      @*/
    default void sort(Comparator<? super E> order);

    /*@ ensures \result != null && \result.theOwner == theOwner;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong;
      @ calls this.size, \held(this).subList;
      @*/
    List<E> subList(int from, int to);

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theCollection == theOwner && \result.theArray == theArray;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong;
      @ calls this.size, \held(this).listIterator;
      @*/
    ListIterator<E> listIterator();

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theCollection == theOwner && \result.theArray == theArray;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong;
      @ calls this.size, \held(this).listIterator;
      @*/
    ListIterator<E> listIterator(int index);

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ ensures \result.theSize == 0;
      @ assignable \nothing; guarantees nothrow;
      @*/
    static <E> List<E> of() { return FixedList.withoutNulls(); }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOwner == \result && \result.isFixed && \result.theSize == 1;
      @ signals (NullPointerException) first == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    static <E> List<E> of(E first) { return FixedList.withoutNulls(new Object[] {first}); }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOwner == \result && \result.isFixed && \result.theSize == 2;
      @ signals (NullPointerException) first == null || second == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    static <E> List<E> of(E first, E second) { return FixedList.withoutNulls(first, second); }

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOwner == \result && \result.isFixed && \result.theSize == 3;
      @ signals (NullPointerException) first == null || second == null || third == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    static <E> List<E> of(E first, E second, E third) {
        return FixedList.withoutNulls(first, second, third);
    }

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ ensures \result.theSize == items.length;
      @ signals (NullPointerException) !\nonnullelements(items);
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    static <E> List<E> of(E... items) { return FixedList.withoutNulls(items); }

    /*@ ensures \result != null && \result.theOwner == \result && \result.isFixed;
      @ signals_only RuntimeException, Error; assignable \nothing; guarantees strong;
      @ calls items.*, \held(items).{size, iterator, toArray, hasNext, next};
      @*/
    static <E> List<E> copyOf(Collection<? extends E> items) {
        return FixedList.withoutNulls(items.toArray());
    }
}
