package java.util.function;

public interface LongBinaryOperator {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    long applyAsLong(long left, long right);
}
