package java.util.function;

public interface DoubleToLongFunction {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    long applyAsLong(double value);
}
