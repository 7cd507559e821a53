package java.util.function;

public interface ToLongFunction<T> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    long applyAsLong(T value);
}
