package java.util.stream;

import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

public /*@ needs_no_closing @*/ interface IntStream extends BaseStream<Integer, IntStream> {
    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ signals (NullPointerException) items == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    static IntStream of(int... items);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ assignable \nothing; guarantees nothrow;
      @*/
    static IntStream range(int from, int to);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ assignable \nothing; guarantees nothrow;
      @*/
    static IntStream rangeClosed(int from, int to);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) test == null;
      @ assignable isUsed; guarantees strong;
      @ calls test.test; retains this, test;
      @*/
    IntStream filter(IntPredicate test);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsInt; retains this, function;
      @*/
    IntStream map(IntUnaryOperator function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.apply; retains this, function;
      @*/
    <U> Stream<U> mapToObj(IntFunction<? extends U> function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsLong; retains this, function;
      @*/
    LongStream mapToLong(IntToLongFunction function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsDouble; retains this, function;
      @*/
    DoubleStream mapToDouble(IntToDoubleFunction function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    Stream<Integer> boxed();

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    IntStream sorted();

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (IllegalArgumentException) count < 0;
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    IntStream limit(long count);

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
    int sum();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    OptionalInt min();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    OptionalInt max();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    OptionalInt findFirst();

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
    boolean anyMatch(IntPredicate test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @ retains \nothing;
      @*/
    boolean allMatch(IntPredicate test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @ retains \nothing;
      @*/
    boolean noneMatch(IntPredicate test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls joiner.applyAsInt, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test,
      @     compare, compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining,
      @     iterator, hasNext, next};
      @ retains \nothing;
      @*/
    int reduce(int identity, IntBinaryOperator joiner);

    /*@ ensures \result != null && \fresh(\result);
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    int[] toArray();

    // Callers see these bodies, and so what a consumer does, whether or not it is given.
    default IntStream peek(IntConsumer action) {
        Objects.requireNonNull(action);
        return map(item -> {
            action.accept(item);
            return item;
        });
    }

    default void forEach(IntConsumer action) {
        while (advance()) action.accept(current());
    }

    default void forEachOrdered(IntConsumer action) { forEach(action); }

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @*/
    private boolean advance();

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    private int current();
}
