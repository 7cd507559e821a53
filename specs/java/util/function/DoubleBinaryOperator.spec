package java.util.function;

public interface DoubleBinaryOperator {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    double applyAsDouble(double left, double right);
}
