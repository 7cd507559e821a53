package java.util.function;

public interface LongFunction<R> {
    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    R apply(long value);
}
