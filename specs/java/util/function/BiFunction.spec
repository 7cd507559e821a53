package java.util.function;

import java.util.Objects;

public interface BiFunction<T, U, R> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    R apply(T left, U right);

    default <V> BiFunction<T, U, V> andThen(Function<? super R, ? extends V> next) {
        Objects.requireNonNull(next);
        return (left, right) -> next.apply(apply(left, right));
    }
}
