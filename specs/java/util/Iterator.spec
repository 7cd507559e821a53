package java.util;

import java.util.function.Consumer;

/** One that is tracked runs to its end without throwing, while its source stays as it was. */
public interface Iterator<E> {
    /** The owner of the elements: a collection, or else a map. */
    //@ instance ghost final Collection theCollection;
    //@ instance ghost final Map theMap;
    //@ instance ghost final boolean isTracked;
    //@ instance ghost final boolean givesEntries;

    /** The version of the owner that it expects, and the number of elements to come. */
    //@ instance ghost int theSeen;
    //@ instance ghost int theRest;

    /*@ static model boolean isInStep(Iterator it) {
      @     return it.isTracked && it.theSeen
      @         == (it.theCollection != null ? it.theCollection.theVersion : it.theMap.theVersion);
      @ }
      @*/

    /*@ ensures isInStep(this) ==> theRest >= 0 && \result == (theRest > 0);
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !isTracked;
      @ guarantees strong; pure callback
      @ calls \held(this).{hasNext, size};
      @*/
    boolean hasNext();

    /*@ ensures isInStep(this) ==> \old(theRest) > 0 && theRest == \old(theRest) - 1;
      @ ensures givesEntries ==> \result instanceof Map.Entry && ((Map.Entry) \result).isStable;
      @ signals_only RuntimeException, Error;
      @ signals (Throwable) !isInStep(this) || \old(theRest) <= 0;
      @ assignable theRest; guarantees basic; callback
      @ calls \held(this).{next, get, getKey, getValue};
      @*/
    E next();

    /*@ ensures \old(isInStep(this)) ==> isInStep(this);
      @ signals_only RuntimeException, Error;
      @ assignable theSeen, theCollection.theSize, theCollection.theItems, theCollection.theVersion,
      @     theMap.theSize, theMap.theVersion; guarantees basic; callback
      @ calls \held(this).{remove, hashCode, equals, compareTo, compare};
      @*/
    default void remove() { throw new UnsupportedOperationException("remove"); }

    //@ retains \nothing;
    default void forEachRemaining(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        while (hasNext()) action.accept(next());
    }
}
