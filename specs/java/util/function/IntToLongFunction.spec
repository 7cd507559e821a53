package java.util.function;

public interface IntToLongFunction {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    long applyAsLong(int value);
}
