package java.util.stream;

import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

public interface Collector<T, A, R> {
    /** Whether it fills only what it has made itself, and gives something other than null. */
    //@ instance ghost final boolean makesOwnResult;

    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    BinaryOperator<A> combiner();
    Function<A, R> finisher();
    Set<Characteristics> characteristics();

    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }

    /*@ ensures \result != null; signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls \nothing;
      @ covers "of";
      @*/
    private static Collector make(Object each);
}
