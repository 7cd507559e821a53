package java.util.function;

public interface ToLongBiFunction<T, U> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    long applyAsLong(T left, U right);
}
