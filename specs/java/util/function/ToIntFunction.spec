package java.util.function;

public interface ToIntFunction<T> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    int applyAsInt(T value);
}
