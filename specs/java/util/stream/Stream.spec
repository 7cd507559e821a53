package java.util.stream;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

public /*@ needs_no_closing @*/ interface Stream<T> extends BaseStream<T, Stream<T>> {
    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ assignable \nothing; guarantees nothrow;
      @*/
    static <T> Stream<T> empty();

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    static <T> Stream<T> of(T item);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ signals (NullPointerException) items == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    static <T> Stream<T> of(T... items);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) test == null;
      @ assignable isUsed; guarantees strong;
      @ calls test.test; retains this, test;
      @*/
    Stream<T> filter(Predicate<? super T> test);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.apply; retains this, function;
      @*/
    <R> Stream<R> map(Function<? super T, ? extends R> function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.apply; retains this, function;
      @*/
    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsInt; retains this, function;
      @*/
    IntStream mapToInt(ToIntFunction<? super T> function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsLong; retains this, function;
      @*/
    LongStream mapToLong(ToLongFunction<? super T> function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) function == null;
      @ assignable isUsed; guarantees strong;
      @ calls function.applyAsDouble; retains this, function;
      @*/
    DoubleStream mapToDouble(ToDoubleFunction<? super T> function);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    Stream<T> distinct();

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    Stream<T> sorted();

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (NullPointerException) order == null;
      @ assignable isUsed; guarantees strong;
      @ calls order.compare; retains this, order;
      @*/
    Stream<T> sorted(Comparator<? super T> order);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (IllegalArgumentException) count < 0;
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    Stream<T> limit(long count);

    /*@ ensures \result != null;
      @ ensures count > 0 ==> \fresh(\result) && !\result.isUsed;
      @ ensures \result == this || \result.theSource == this;
      @ signals (IllegalStateException) \old(isUsed);
      @ signals (IllegalArgumentException) count < 0;
      @ assignable isUsed; guarantees strong;
      @ calls \nothing; retains this;
      @*/
    Stream<T> skip(long count);

    /*@ ensures \result >= 0;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains \nothing;
      @*/
    long count();

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @ retains \nothing;
      @*/
    boolean anyMatch(Predicate<? super T> test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @ retains \nothing;
      @*/
    boolean allMatch(Predicate<? super T> test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @ retains \nothing;
      @*/
    boolean noneMatch(Predicate<? super T> test);

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains this;
      @*/
    Optional<T> findFirst();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains this;
      @*/
    Optional<T> findAny();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls order.compare, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test,
      @     compare, compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining,
      @     iterator, hasNext, next};
      @ retains this;
      @*/
    Optional<T> min(Comparator<? super T> order);

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls order.compare, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test,
      @     compare, compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining,
      @     iterator, hasNext, next};
      @ retains this;
      @*/
    Optional<T> max(Comparator<? super T> order);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls joiner.apply, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test,
      @     compare, compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining,
      @     iterator, hasNext, next};
      @ retains this, identity, joiner;
      @*/
    T reduce(T identity, BinaryOperator<T> joiner);

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls joiner.apply, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test,
      @     compare, compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining,
      @     iterator, hasNext, next};
      @ retains this, joiner;
      @*/
    Optional<T> reduce(BinaryOperator<T> joiner);

    /*@ ensures \result != null && \fresh(\result);
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @ retains this;
      @*/
    Object[] toArray();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls this.toArray, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test,
      @     compare, compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining,
      @     iterator, hasNext, next};
      @ retains this;
      @*/
    default List<T> toList();

    /*@ requires collector == null || collector.makesOwnResult;
      @ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic;
      @ also
      @ requires collector != null && !collector.makesOwnResult;
      @ signals_only RuntimeException, Error; assignable \everything; guarantees basic; callback
      @ calls collector.*, \held(collector).{apply, applyAsInt, applyAsLong, applyAsDouble, test,
      @     get, accept, toString}, \held(this).{toString, apply, applyAsInt, applyAsLong,
      @     applyAsDouble, test, compare, compareTo, equals, hashCode, spliterator, tryAdvance,
      @     forEachRemaining, iterator, hasNext, next};
      @*/
    <R, A> R collect(Collector<? super T, A, R> collector);

    // Callers see these bodies, and so what a consumer does, whether or not it is given.
    default Stream<T> peek(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        return map(item -> {
            action.accept(item);
            return item;
        });
    }

    default void forEach(Consumer<? super T> action) {
        while (advance()) action.accept(current());
    }

    default void forEachOrdered(Consumer<? super T> action) { forEach(action); }

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare, compareTo,
      @     equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator, hasNext, next};
      @*/
    private boolean advance();

    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    private T current();

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ ensures \result.theSource == this;
      @ signals (RuntimeException) true; assignable isUsed; guarantees strong;
      @ calls each.{test, apply}; retains this, each;
      @ covers "takeWhile dropWhile flatMapTo*";
      @*/
    private BaseStream extend(Object each);

    /*@ ensures \result != null && \fresh(\result) && !\result.isUsed;
      @ signals (NullPointerException) true; assignable \nothing; guarantees strong;
      @ calls each.{test, apply};
      @ covers "iterate";
      @*/
    private static BaseStream start(Object each);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls each.apply, \held(this).{apply, applyAsInt, applyAsLong, applyAsDouble, test, compare,
      @     compareTo, equals, hashCode, spliterator, tryAdvance, forEachRemaining, iterator,
      @     hasNext, next};
      @ covers "reduce";
      @*/
    private void run(Object each);
}
