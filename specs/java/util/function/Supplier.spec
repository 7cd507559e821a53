package java.util.function;

public interface Supplier<T> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    T get();
}
