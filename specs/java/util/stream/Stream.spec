package java.util.stream;

import java.util.Comparator;
import java.util.List;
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

    /*@ signals_only RuntimeException, Error; assignable \everything; guarantees basic; callback
      @ calls action.accept, \held(this).*; retains \nothing;
      @*/
    void forEach(Consumer<? super T> action);

    /*@ signals_only RuntimeException, Error; assignable \everything; guarantees basic; callback
      @ calls action.accept, \held(this).*; retains \nothing;
      @*/
    void forEachOrdered(Consumer<? super T> action);

    /*@ ensures \result >= 0;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).*; retains \nothing;
      @*/
    long count();

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).*; retains \nothing;
      @*/
    boolean anyMatch(Predicate<? super T> test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).*; retains \nothing;
      @*/
    boolean allMatch(Predicate<? super T> test);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls test.test, \held(this).*; retains \nothing;
      @*/
    boolean noneMatch(Predicate<? super T> test);

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).*; retains this;
      @*/
    Optional<T> findFirst();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).*; retains this;
      @*/
    Optional<T> findAny();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls order.compare, \held(this).*; retains this;
      @*/
    Optional<T> min(Comparator<? super T> order);

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls order.compare, \held(this).*; retains this;
      @*/
    Optional<T> max(Comparator<? super T> order);

    /*@ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls joiner.apply, \held(this).*; retains this, identity, joiner;
      @*/
    T reduce(T identity, BinaryOperator<T> joiner);

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls joiner.apply, \held(this).*; retains this, joiner;
      @*/
    Optional<T> reduce(BinaryOperator<T> joiner);

    /*@ ensures \result != null && \fresh(\result);
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls \held(this).*; retains this;
      @*/
    Object[] toArray();

    /*@ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic; callback
      @ calls this.toArray, \held(this).*; retains this;
      @*/
    default List<T> toList();

    /*@ requires collector == null || collector.makesOwnResult;
      @ ensures \result != null;
      @ signals_only RuntimeException, Error; assignable isUsed; guarantees basic;
      @ also
      @ requires collector != null && !collector.makesOwnResult;
      @ signals_only RuntimeException, Error; assignable \everything; guarantees basic; callback
      @ calls collector.*, \held(collector).*, \held(this).*;
      @*/
    <R, A> R collect(Collector<? super T, A, R> collector);
}
