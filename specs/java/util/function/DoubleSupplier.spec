package java.util.function;

public interface DoubleSupplier {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    double getAsDouble();
}
