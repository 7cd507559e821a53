package java.util.function;

public interface BooleanSupplier {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    boolean getAsBoolean();
}
