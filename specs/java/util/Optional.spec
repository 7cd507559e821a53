package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Callers see these bodies, and so what their lambdas do. */
public final class Optional<T> {
    private static final /*@ non_null @*/ Optional<?> NONE = new Optional<>(null);

    private final T value;

    private Optional(T value) { this.value = value; }

    //@ ensures \result != null && \result.value == null; guarantees nothrow; strictly_pure
    public static <T> Optional<T> empty() { return (Optional<T>) NONE; }

    public static <T> Optional<T> of(T value) {
        return new Optional<>(Objects.requireNonNull(value));
    }

    public static <T> Optional<T> ofNullable(T value) {
        if (value == null) return empty();
        return new Optional<>(value);
    }

    public /*@ pure @*/ boolean isPresent() { return value != null; }
    public /*@ pure @*/ boolean isEmpty() { return value == null; }
    public /*@ pure @*/ T orElse(T fallback) { return isPresent() ? value : fallback; }
    public /*@ pure @*/ T get() { return orElseThrow(); }

    public /*@ pure @*/ T orElseThrow() {
        if (isPresent()) return value;
        throw new NoSuchElementException("No value present");
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
        if (isPresent()) return value;
        throw failure.get();
    }

    public T orElseGet(Supplier<? extends T> fallback) {
        return isPresent() ? value : fallback.get();
    }

    public void ifPresent(Consumer<? super T> action) {
        if (isPresent()) action.accept(value);
    }

    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        if (isPresent()) action.accept(value);
        else otherwise.run();
    }

    public Optional<T> filter(Predicate<? super T> test) {
        Objects.requireNonNull(test);
        if (isPresent() && !test.test(value)) return empty();
        return this;
    }

    public <U> Optional<U> map(Function<? super T, ? extends U> function) {
        Objects.requireNonNull(function);
        return Optional.<U>ofNullable(isPresent() ? function.apply(value) : null);
    }

    public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> function) {
        Objects.requireNonNull(function);
        if (isEmpty()) return empty();
        return (Optional<U>) Objects.requireNonNull(function.apply(value));
    }

    public boolean equals(Object other) {
        return other instanceof Optional<?> that && Objects.equals(value, that.value);
    }

    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return isPresent() ? "Optional[" + value + "]" : "Optional.empty"; }
}
