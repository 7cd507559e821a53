package java.util.stream;

import java.util.Iterator;

/** Not in the JDK: the iterator that runs the pipeline as far as it is asked to. */
final class Steps<T> implements Iterator<T> {
    /*@ ensures !isTracked && !givesEntries; signals_only IllegalStateException;
      @ assignable source.isUsed; guarantees strong; calls \nothing; retains source;
      @*/
    Steps(BaseStream<T, ?> source);

    /*@ signals_only RuntimeException, Error; assignable theRest; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @*/
    public boolean hasNext();

    /*@ signals_only RuntimeException, Error; assignable theRest; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @*/
    public T next();
}
