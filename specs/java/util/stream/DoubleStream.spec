package java.util.stream;

import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;

public /*@ needs_no_closing @*/ interface DoubleStream extends BaseStream<Double, DoubleStream> {
    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ signals (NullPointerException) items == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    static DoubleStream of(double... items);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) test == null;
      @ assignable isUsed; guarantees strong;
      @ calls test.test; retains this, test;
      @*/
    DoubleStream filter(DoublePredicate test);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsDouble; retains this, function;
      @*/
    DoubleStream map(DoubleUnaryOperator function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.apply; retains this, function;
      @*/
    <U> Stream<U> mapToObj(DoubleFunction<? extends U> function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsInt; retains this, function;
      @*/
    IntStream mapToInt(DoubleToIntFunction function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsLong; retains this, function;
      @*/
    LongStream mapToLong(DoubleToLongFunction function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    Stream<Double> boxed();

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    DoubleStream sorted();

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (IllegalArgumentException) count < 0;
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    DoubleStream limit(long count);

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
    double sum();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    OptionalDouble min();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    OptionalDouble max();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    OptionalDouble findFirst();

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
    boolean anyMatch(DoublePredicate test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @ retains \nothing;
      @*/
    boolean allMatch(DoublePredicate test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @ retains \nothing;
      @*/
    boolean noneMatch(DoublePredicate test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls joiner.applyAsDouble, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble,
      @     test, compare, compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining,
      @     iterator, hasNext, next};
      @ retains \nothing;
      @*/
    double reduce(double identity, DoubleBinaryOperator joiner);

    /*@ ensures \result != null && \fresh(\result);
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    double[] toArray();

    // Callers see these bodies, and so what a consumer does, whether or not it is given.
    default DoubleStream peek(DoubleConsumer action) {
        Objects.requireNonNull(action);
        return map(item -> {
            action.accept(item);
            return item;
        });
    }

    default void forEach(DoubleConsumer action) {
        while (advance()) action.accept(current());
    }

    default void forEachOrdered(DoubleConsumer action) { forEach(action); }

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @*/
    private boolean advance();

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    private double current();
}
