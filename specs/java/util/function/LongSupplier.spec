package java.util.function;

public interface LongSupplier {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    long getAsLong();
}
