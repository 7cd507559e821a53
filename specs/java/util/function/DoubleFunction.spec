package java.util.function;

public interface DoubleFunction<R> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    R apply(double value);
}
