package java.util;

import java.util.function.Predicate;
import java.util.stream.Stream;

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

    /** Whether it may refuse an element because it is full. */
    //@ instance ghost final boolean isBounded;

    /** Whether its elements are the entries of `theMap`. */
    //@ instance ghost final boolean holdsEntries;

    /** The state of an owner. Only a list or a deque says what `theItems` are. */
    //@ instance ghost int theSize;
    //@ instance ghost \seq theItems;

    /** It may change with any change, and does with whatever ends the use of an iterator. */
    //@ instance ghost version int theVersion;

    /** Whether `hashCode`, `equals` and `compareTo` are the JDK's own, and do not throw. */
    /*@ static model boolean isPlain(Object key) {
      @     return key == null || key instanceof String || key instanceof Integer
      @         || key instanceof Long || key instanceof Character || key instanceof Enum;
      @ }
      @*/

    /** Whether the key is plain, and the container of no compiled class outside the JDK. */
    //@ static model boolean isTracked(Object container, Object key);

    /** The items before an index, and those from one on. */
    //@ static model \seq theFront(\seq items, \bigint end);
    //@ static model \seq theBack(\seq items, \bigint start);

    /** The first index of a key, or else -1. */
    /*@ ensures -1 <= \result < items.length;
      @ ensures \result >= 0 ==> String.theKeyOf((Object) items[\result]) == key;
      @ ensures (\forall \bigint i; 0 <= i < (\result < 0 ? items.length : \result);
      @     String.theKeyOf((Object) items[i]) != key);
      @ static model \bigint theIndex(\seq items, \bigint key);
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
      @ calls \held(this).size;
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
      @ calls \held(this).{isEmpty, size};
      @*/
    boolean isEmpty();

    /*@ ensures theOwner == this && \result ==> theSize > 0;
      @ signals_only RuntimeException, Error; guarantees strong; pure callback
      @ calls item.{hashCode, equals, compareTo}, \held(this).{compare, contains, containsKey,
      @     containsValue};
      @ retains \nothing;
      @*/
    boolean contains(Object item);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls this.contains, others.*, \held(others).{size, iterator, toArray, hasNext, next,
    //@     hashCode, equals, compareTo}, \held(this).{compare, contains, containsAll, containsKey};
    //@ retains \nothing;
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
      @ calls \held(this).{iterator, listIterator, entrySet};
      @*/
    Iterator<E> iterator();

    /*@ ensures \result != null && \fresh(\result);
      @ ensures theOwner == this ==> \result.length == theSize;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this && !mirrorsMap;
      @ assignable \nothing; guarantees strong;
      @ calls \held(this).{toArray, size, iterator, entrySet, hasNext, next};
      @*/
    Object[] toArray();

    // It stores into `target` until an element does not fit.
    /*@ ensures \result != null && (\result == target || \fresh(\result));
      @ signals_only RuntimeException, Error; assignable target[*]; guarantees basic;
      @ calls \held(this).{toArray, size, iterator, entrySet, hasNext, next};
      @*/
    <T> T[] toArray(T[] target);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) + (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @ calls item.{hashCode, equals, compareTo}, \held(this).{compare, add, put}; adds
      @*/
    boolean add(E item);

    /*@ ensures theOwner == this ==> theSize == \old(theSize) - (\result ? 1 : 0);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @ calls item.{hashCode, equals, compareTo}, \held(this).{compare, compareTo, hashCode, remove};
      @ retains \nothing;
      @*/
    boolean remove(Object item);

    /*@ ensures theOwner == this ==> theSize >= \old(theSize);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @ calls this.add, others.*, \held(others).{size, iterator, toArray, hasNext, next, hashCode,
      @     equals, compareTo}, \held(this).{compare, add, addAll, put};
      @*/
    boolean addAll(Collection<? extends E> others);

    /*@ ensures theOwner == this ==> theSize <= \old(theSize);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @ calls this.*, others.*, \held(others).{size, iterator, toArray, hasNext, next, hashCode,
      @     equals, compareTo, contains, compare}, \held(this).{hashCode, equals, compareTo,
      @     compare, remove, removeAll, retainAll};
      @ retains \nothing;
      @*/
    boolean removeAll(Collection<?> others);

    /*@ ensures theOwner == this ==> theSize <= \old(theSize);
      @ signals_only RuntimeException, Error;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic; callback
      @ calls this.*, others.*, \held(others).{size, iterator, toArray, hasNext, next, hashCode,
      @     equals, compareTo, contains, compare}, \held(this).{hashCode, equals, compareTo,
      @     compare, remove, removeAll, retainAll};
      @ retains \nothing;
      @*/
    boolean retainAll(Collection<?> others);

    /*@ ensures theOwner == this ==> theSize == 0;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this || isFixed;
      @ assignable theOwner.theSize, theOwner.theItems, theOwner.theVersion, theMap.theSize,
      @     theMap.theVersion; guarantees basic;
      @ calls \held(this).{clear, remove, removeRange};
      @*/
    void clear();

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls this.*, other.{size, iterator, listIterator}, \held(this).{equals, hashCode},
    //@     \held(other).{equals, hashCode, compareTo, compare};
    //@ retains \nothing;
    boolean equals(Object other);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    //@ calls this.iterator, \held(this).hashCode;
    int hashCode();

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) theOwner != this && !mirrorsMap;
      @ assignable \nothing; guarantees strong;
      @ calls this.spliterator, \held(this).stream; retains this;
      @*/
    default Stream<E> stream();

    //@ retains \nothing;
    default boolean removeIf(Predicate<? super E> test);
}
