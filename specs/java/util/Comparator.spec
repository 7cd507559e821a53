package java.util;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

public interface Comparator<T> {
    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    int compare(T left, T right);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    boolean equals(Object other);

    default Comparator<T> reversed() { return (left, right) -> compare(right, left); }

    default Comparator<T> thenComparing(Comparator<? super T> tieBreak) {
        Objects.requireNonNull(tieBreak);
        return (left, right) -> {
            int order = compare(left, right);
            return order == 0 ? tieBreak.compare(left, right) : order;
        };
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(
            Function<? super T, ? extends U> key) {
        return thenComparing(Comparator.<T, U>comparing(key));
    }

    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) {
        return thenComparing(Comparator.<T>comparingInt(key));
    }

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() {
        return (left, right) -> left.compareTo(right);
    }

    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
        return (left, right) -> right.compareTo(left);
    }

    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return (left, right) -> {
            if (left == null || right == null) return Boolean.compare(left != null, right != null);
            return order == null ? 0 : order.compare(left, right);
        };
    }

    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return Comparator.<T>nullsFirst(order == null ? null : order.reversed()).reversed();
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(
            Function<? super T, ? extends U> key) {
        Objects.requireNonNull(key);
        return (left, right) -> key.apply(left).compareTo(key.apply(right));
    }

    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key,
                                          Comparator<? super U> order) {
        Objects.requireNonNull(key);
        Objects.requireNonNull(order);
        return (left, right) -> order.compare(key.apply(left), key.apply(right));
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        Objects.requireNonNull(key);
        return (left, right) -> Integer.compare(key.applyAsInt(left), key.applyAsInt(right));
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        Objects.requireNonNull(key);
        return (left, right) -> Long.compare(key.applyAsLong(left), key.applyAsLong(right));
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        Objects.requireNonNull(key);
        return (left, right) -> Double.compare(key.applyAsDouble(left), key.applyAsDouble(right));
    }
}
