package java.util.function;

public interface IntSupplier {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    int getAsInt();
}
