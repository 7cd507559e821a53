package java.util.function;

public interface IntToDoubleFunction {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    double applyAsDouble(int value);
}
