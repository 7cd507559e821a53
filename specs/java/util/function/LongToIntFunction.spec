package java.util.function;

public interface LongToIntFunction {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    int applyAsInt(long value);
}
