package java.util.function;

public interface DoubleToIntFunction {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    int applyAsInt(double value);
}
