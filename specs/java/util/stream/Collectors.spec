package java.util.stream;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

public final class Collectors {
    private Collectors();

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public static <T> Collector<T, ?, List<T>> toList();

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public static <T> Collector<T, ?, List<T>> toUnmodifiableList();

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public static <T> Collector<T, ?, Set<T>> toSet();

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public static <T> Collector<T, ?, Long> counting();

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @*/
    public static Collector<CharSequence, ?, String> joining();

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public static Collector<CharSequence, ?, String> joining(CharSequence separator);

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public static Collector<CharSequence, ?, String> joining(CharSequence separator, CharSequence
            prefix, CharSequence suffix);

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> function);

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> function);

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> function);

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value);

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> joiner);

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends
            K> key);

    /*@ ensures \result != null && \result.makesOwnResult;
      @ assignable \nothing; guarantees nothrow;
      @ calls \nothing;
      @*/
    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T>
            test);

    /*@ ensures \result != null && (rest.makesOwnResult ==> \result.makesOwnResult);
      @ signals (NullPointerException) rest == null;
      @ assignable \nothing; guarantees strong;
      @ calls rest.*;
      @*/
    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, ? extends
            K> key, Collector<? super T, A, D> rest);

    /*@ ensures \result != null && (rest.makesOwnResult ==> \result.makesOwnResult);
      @ signals (NullPointerException) rest == null;
      @ assignable \nothing; guarantees strong;
      @ calls rest.*;
      @*/
    public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> function,
            Collector<? super U, A, R> rest);

    /*@ ensures \result != null && \result.makesOwnResult; signals (NullPointerException) true;
      @ assignable \nothing; guarantees strong; calls \nothing;
      @ covers "toUnmodifiable* averaging* summarizing* minBy maxBy";
      @*/
    private static Collector gather();

    /*@ ensures \result != null; signals (NullPointerException) true;
      @ assignable \nothing; guarantees strong; calls each.*;
      @ covers "*";
      @*/
    private static Collector compose(Object each);
}
