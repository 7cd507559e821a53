package java.util.function;

import java.util.Objects;

public interface Predicate<T> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    boolean test(T value);

    default Predicate<T> and(Predicate<? super T> other) {
        Objects.requireNonNull(other);
        return value -> test(value) && other.test(value);
    }

    default Predicate<T> or(Predicate<? super T> other) {
        Objects.requireNonNull(other);
        return value -> test(value) || other.test(value);
    }

    default Predicate<T> negate() {
        return value -> !test(value);
    }

    static <T> Predicate<T> not(Predicate<? super T> denied) {
        Objects.requireNonNull(denied);
        return value -> !denied.test(value);
    }

    static <T> Predicate<T> isEqual(Object wanted) {
        return value -> wanted == null ? value == null : wanted.equals(value);
    }
}
