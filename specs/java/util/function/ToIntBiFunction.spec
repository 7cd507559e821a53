package java.util.function;

public interface ToIntBiFunction<T, U> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    int applyAsInt(T left, U right);
}
