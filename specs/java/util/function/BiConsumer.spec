package java.util.function;

import java.util.Objects;

public interface BiConsumer<T, U> {
    void accept(T left, U right);

    default BiConsumer<T, U> andThen(BiConsumer<? super T, ? super U> next) {
        Objects.requireNonNull(next);
        return (left, right) -> { accept(left, right); next.accept(left, right); };
    }
}
