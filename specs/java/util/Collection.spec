package java.util;

/**
 * A collection owns its elements, or is a view of another's. Facts about size hold of owners and
 * of the views that mirror a whole map. Any other view may throw whenever it is used.
 */
public interface Collection<E> extends Iterable<E> {
    /** Itself, or the collection that it is a view of, if any. */
    //@ instance ghost final Collection theOwner;

    /** The map that it is a view of, if any. */
    //@ instance ghost final Map theMap;

    /** Whether it shows all of `theMap`. */
    //@ instance ghost final boolean mirrorsMap;

    /** Whether it refuses to grow or shrink. */
    //@ instance ghost final boolean isFixed;

    /** Whether its elements are the entries of `theMap`. */
    //@ instance ghost final boolean holdsEntries;

    /** The state of an owner. Only a list says what `theItems` are. */
    //@ instance ghost int theSize;
    //@ instance ghost \seq theItems;

    /** It may change with any change, and does with whatever ends the use of an iterator. */
    //@ instance ghost int theVersion;

    /** Whether `hashCode`, `equals` and `compareTo` are the JDK's own, and do not throw. */
    /*@ static model boolean isPlain(Object key) {
      @     return key == null || key instanceof String || key instanceof Integer
      @         || key instanceof Long || key instanceof Character || key instanceof Enum;
      @ }
      @*/

    /** A hash table sorts colliding keys after it has linked a new one, so `compareTo` matters. */
    /*@ static model boolean sortsSafely(Object key) {
      @     return isPlain(key) || !(key instanceof Comparable);
      @ }
      @*/

    /*@ requires theOwner == this || mirrorsMap;
      @ ensures \result >= 0 && \result == (theOwner == this ? theSize : theMap.theSize);
      @ guarantees nothrow;
      @ also
      @ requires theOwner != this && !mirrorsMap;
      @ ensures \result >= 0;
      @ signals_only RuntimeException, Error; guarantees strong; pure
      @*/
    int size();

    /*@ requires theOwner == this;
      @ ensures theSize >= 0 && \result == (theSize == 0);
      @ guarantees nothrow;
      @ also
      @ requires theOwner != this;
      @ ensures mirrorsMap ==> \result == (theMap.theSize == 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !mirrorsMap;
      @ guarantees strong; pure
      @*/
    boolean isEmpty();

    /*@ ensures theOwner == this && \result ==> theSize > 0;
      @ signals_only RuntimeException, Error; guarantees strong; pure callback
      @*/
    boolean contains(Object item);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    boolean containsAll(Collection<?> others);

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theCollection == theOwner && \result.theMap == theMap;
      @ ensures \result.isTracked == (theOwner == this || mirrorsMap);
      @ ensures \result.givesEntries == (mirrorsMap && holdsEntries);
      @ ensures \result.isTracked ==> \result instanceof Cursor;
      @ ensures theOwner == this ==> \result.theSeen == theVersion && \result.theRest == theSize;
      @ ensures mirrorsMap ==> \result.theSeen == theMap.theVersion
      @     && \result.theRest == theMap.theSize;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this && !mirrorsMap;
      @ assignable \nothing; guarantees strong;
      @*/
    Iterator<E> iterator();

    /*@ ensures \result != null && \fresh(\result);
      @ ensures theOwner == this ==> \result.length == theSize;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this && !mirrorsMap;
      @ assignable \nothing; guarantees strong;
      @*/
    Object[] toArray();

    // It stores into `target` until an element does not fit.
    /*@ ensures \result != null && (\result == target || \fresh(\result));
      @ signals_only RuntimeException, Error; assignable target[*]; guarantees basic;
      @*/
    <T> T[] toArray(T[] target);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @*/
    boolean add(E item);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) - (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @*/
    boolean remove(Object item);

    /*@ ensures theOwner == this ==> theSize >= \old(theSize);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @*/
    boolean addAll(Collection<? extends E> others);

    /*@ ensures theOwner == this ==> theSize <= \old(theSize);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @*/
    boolean removeAll(Collection<?> others);

    /*@ ensures theOwner == this ==> theSize <= \old(theSize);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @*/
    boolean retainAll(Collection<?> others);

    /*@ ensures theOwner == this ==> theSize == 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isFixed;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic;
      @*/
    void clear();

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    boolean equals(Object other);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    int hashCode();
}
