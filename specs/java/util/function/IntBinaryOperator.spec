package java.util.function;

public interface IntBinaryOperator {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    int applyAsInt(int left, int right);
}
