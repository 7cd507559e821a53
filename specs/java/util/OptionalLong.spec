package java.util;

//@ immutable
public final class OptionalLong {
    //@ ghost final boolean hasValue;

    private OptionalLong();

    //@ ensures \result == hasValue; guarantees nothrow; strictly_pure
    public boolean isPresent();

    //@ ensures \result == !hasValue; guarantees nothrow; strictly_pure
    public boolean isEmpty();

    //@ ensures hasValue; signals (NoSuchElementException) !hasValue; guarantees strong; pure
    public long getAsLong();

    //@ guarantees nothrow; strictly_pure
    public long orElse(long fallback);
}
