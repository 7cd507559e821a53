package java.util.function;

public interface LongToDoubleFunction {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    double applyAsDouble(long value);
}
