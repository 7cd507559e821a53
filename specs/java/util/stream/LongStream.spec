package java.util.stream;

import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;

public /*@ needs_no_closing @*/ interface LongStream extends BaseStream<Long, LongStream> {
    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ signals (NullPointerException) items == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    static LongStream of(long... items);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ assignable \nothing; guarantees nothrow;
      @*/
    static LongStream range(long from, long to);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ assignable \nothing; guarantees nothrow;
      @*/
    static LongStream rangeClosed(long from, long to);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) test == null;
      @ assignable isUsed; guarantees strong;
      @ calls test.test; retains this, test;
      @*/
    LongStream filter(LongPredicate test);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsLong; retains this, function;
      @*/
    LongStream map(LongUnaryOperator function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.apply; retains this, function;
      @*/
    <U> Stream<U> mapToObj(LongFunction<? extends U> function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsInt; retains this, function;
      @*/
    IntStream mapToInt(LongToIntFunction function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsDouble; retains this, function;
      @*/
    DoubleStream mapToDouble(LongToDoubleFunction function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    Stream<Long> boxed();

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    LongStream sorted();

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (IllegalArgumentException) count < 0;
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    LongStream limit(long count);

    /*@ ensures \result >= 0;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    long count();

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    long sum();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    OptionalLong min();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    OptionalLong max();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    OptionalLong findFirst();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    OptionalDouble average();

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @ retains \nothing;
      @*/
    boolean anyMatch(LongPredicate test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @ retains \nothing;
      @*/
    boolean allMatch(LongPredicate test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @ retains \nothing;
      @*/
    boolean noneMatch(LongPredicate test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls joiner.applyAsLong, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test,
      @     compare, compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining,
      @     iterator, hasNext, next};
      @ retains \nothing;
      @*/
    long reduce(long identity, LongBinaryOperator joiner);

    /*@ ensures \result != null && \fresh(\result);
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    long[] toArray();

    // Callers see these bodies, and so what a consumer does, whether or not it is given.
    default LongStream peek(LongConsumer action) {
        Objects.requireNonNull(action);
        return map(item -> {
            action.accept(item);
            return item;
        });
    }

    default void forEach(LongConsumer action) {
        while (advance()) action.accept(current());
    }

    default void forEachOrdered(LongConsumer action) { forEach(action); }

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @*/
    private boolean advance();

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    private long current();
}
