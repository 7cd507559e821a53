package java.util.function;

public interface ToDoubleBiFunction<T, U> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    double applyAsDouble(T left, U right);
}
