package java.util.function;

public interface ToDoubleFunction<T> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    double applyAsDouble(T value);
}
