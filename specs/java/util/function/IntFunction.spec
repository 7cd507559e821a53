package java.util.function;

public interface IntFunction<R> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    R apply(int value);
}
